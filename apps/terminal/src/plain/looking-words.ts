import { NOBODY, type GameState, type SquareIndex } from '@freehold/engine';
import { describeLevel, formatMoney, textOf } from '@freehold/narration';
import { latestLines } from '@freehold/table';
import { showText } from '../show/show-text.ts';
import { wordsAt } from '../words/typed-line.ts';
import type { Word } from '../words/word.ts';

/** The words that look at the game and change nothing. */
export const LOOKING_WORDS: readonly Word[] = [
  {
    name: 'status',
    help: "everyone's cash, place and deeds, and every legal command",
    run: (_, { table, say }) => say(showText(table.view().record, table.view().state)),
  },
];

export function helpWord(words: readonly Word[]): Word {
  return {
    name: 'help',
    help: 'this list',
    run: (_, { table, say }) =>
      say(
        wordsAt(table.view(), words)
          .map(({ name, help }) => `${name}: ${help}`)
          .join('\n'),
      ),
  };
}
