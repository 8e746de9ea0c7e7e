import { matchSquare } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { describeSquare, latestLines, squareCard } from '@freehold/narration';
import { showText } from '../table/status.ts';
import type { Keyword } from '../table/keywords/keyword.ts';

const LINES_RECALLED = 10;

/** The words that look at the game and change nothing. */
export const LOOKING_KEYWORDS: readonly Keyword[] = [
  {
    name: 'status',
    help: "everyone's cash, place and deeds, and every legal command",
    run: (_, { table, say }) => say(showText(table.view().record, table.view().state)),
  },
  {
    name: 'board',
    help: 'every square, with its owner, buildings and visitors',
    run(_, { table, say }) {
      const { state } = table.view();
      say(
        state.board.squares
          .map((_, square) => `${square}. ${textOf(describeSquare(state, square))}`)
          .join('\n'),
      );
    },
  },
  {
    name: 'deed',
    takes: '[SQUARE]',
    help: "a square's rents and prices; by default, where the mover stands",
    choices: ({ state }) => state.board.squares.map(({ name }) => name),
    run(rest, { table, say }) {
      const { state } = table.view();
      const square = matchSquare(rest || String(state.players[state.turn.seat].at), state.board);
      if (!square.ok) return square.problem.message;
      const { rents, costs } = squareCard(state, square.value);
      const rows = [...rents, ...costs].map(
        ({ label, value, current }) => `${label}: ${value}${current ? ' (now)' : ''}`,
      );
      say([textOf(describeSquare(state, square.value)), ...rows].join('\n'));
    },
  },
  {
    name: 'log',
    takes: '[LINES]',
    help: 'the latest events again',
    run(rest, { table, say }) {
      if (!/^([1-9]\d*)?$/.test(rest)) return 'Give a number of lines, as in: log 20.';
      const { record, settings } = table.view();
      say(
        latestLines(record, Number(rest || LINES_RECALLED), settings)
          .map(({ phrase }) => textOf(phrase))
          .join('\n'),
      );
    },
  },
];
