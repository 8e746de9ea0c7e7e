import { latestMoment } from '@freehold/replay';
import { tellChart } from '../chart/tell-chart.ts';
import { REVIEW_WORDS } from '../review/review-words.ts';
import type { Word } from '../words/word.ts';

/** The words that plain mode has at every table besides those of play itself. */
export const PLAIN_ADD_ONS: readonly Word[] = [
  {
    name: 'chart',
    help: 'where the game stands in the statechart',
    run: (_, { table, say }) => say(tellChart(latestMoment(table.view().record))),
  },
  ...REVIEW_WORDS,
];
