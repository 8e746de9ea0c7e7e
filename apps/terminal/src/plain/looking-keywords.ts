import { matchSquare } from '@freehold/formats';
import { t, textOf } from '@freehold/i18n';
import { topicOf, TOPICS } from '@freehold/learning/guide';
import { describeSquare, latestLines, squareCard } from '@freehold/narration';
import { describeTime } from '@freehold/views';
import { valueOf, type Keyword } from '../table/keywords/keyword.ts';
import { tellRules } from '../table/learning/guide.ts';
import { showText } from '../table/status.ts';

const LINES_RECALLED = 10;

/** The keywords that look at the game and change nothing. */
export const LOOKING_KEYWORDS: readonly Keyword[] = [
  {
    name: 'status',
    help: t`everyone's cash, place and deeds, and every legal command`,
    run: (_, { view }) => showText(view.record, view.state),
  },
  {
    name: 'board',
    help: t`every square, with its owner, buildings and visitors`,
    run: (_, { view: { state } }) =>
      state.board.squares
        .map((_, square) => `${square}. ${textOf(describeSquare(state, square))}`)
        .join('\n'),
  },
  {
    name: 'deed',
    takes: '[SQUARE]',
    help: t`a square's rents and prices; by default, where the mover stands`,
    choices: ({ view }) => view.state.board.squares.map(({ name }) => name),
    run(rest, { view: { state } }) {
      const square = rest ? valueOf(matchSquare(rest, state.board)) : state.players[state.turn.seat].at;
      const { rents, costs } = squareCard(state, square);
      const rows = [...rents, ...costs].map(({ label, value, current }) =>
        current ? t`${label}: ${value} (now)` : t`${label}: ${value}`,
      );
      return [textOf(describeSquare(state, square)), ...rows].join('\n');
    },
  },
  {
    name: 'rules',
    takes: '[TOPIC]',
    help: t`how to play; by default, the rule for the open decision`,
    choices: () => TOPICS,
    run: (rest, { view: { state } }) => tellRules(state, rest, topicOf(state)),
  },
  {
    name: 'time',
    help: t`the time that the game has left`,
    run: (_, { view }) => describeTime(view, Date.now()),
  },
  {
    name: 'log',
    takes: '[LINES]',
    help: t`the latest events again`,
    run(rest, { view: { record, settings } }) {
      if (!/^([1-9]\d*)?$/.test(rest)) return t`Give a number of lines, as in: log 20.`;
      const lines = latestLines(record, Number(rest || LINES_RECALLED), settings);
      return lines.map(({ phrase }) => textOf(phrase)).join('\n');
    },
  },
];
