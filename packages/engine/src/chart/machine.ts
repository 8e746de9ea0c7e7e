import type { Game } from '../rules/game.ts';
import { interruptions } from './interruptions.ts';
import { chartSetup } from './setup.ts';
import { turn } from './turn.ts';

/** No command of any workable board passes through this many states. */
export const MAX_TRANSITIONS = 10_000;

/** The turn statechart. It alone settles what is legal and what comes next. Each wait is the state with that id. */
export const machine = chartSetup.createMachine({
  id: 'freehold',
  description: 'A game of Freehold.',
  // XState makes an initial snapshot on every `transition()`. The driver supplies the real context by `resolveState`.
  context: { game: null as unknown as Game },
  options: { maxIterations: MAX_TRANSITIONS },
  initial: 'opening',
  states: {
    opening: {
      id: 'opening',
      description: 'What happens before the first turn.',
      initial: 'seated',
      states: {
        seated: {
          id: 'seated',
          description: 'The players have taken their seats.',
          on: { start: { target: '#dealing' } },
        },
        dealing: {
          id: 'dealing',
          description: 'Any dealt deeds are handed out. A new classic game then rolls for the first turn.',
          entry: 'dealDeeds',
          always: [
            { guard: 'firstTurnIsOpen', actions: ['rollForFirstTurn', 'startFirstTurn'], target: '#roll' },
            { actions: 'startFirstTurn', target: '#roll' },
          ],
        },
      },
    },
    turn,
    interruptions,
    over: {
      id: 'over',
      type: 'final',
      description: 'The game is over. The richest players still in have won.',
    },
  },
});
