import { interruptions } from './interruptions.ts';
import type { Group } from './nodes.ts';
import { turn } from './turn.ts';

/** No command of any workable board passes through this many states. */
export const MAX_TRANSITIONS = 10_000;

/** The turn statechart, as XState's config. It alone settles what is legal and what comes next. */
export const CHART: Group = {
  id: 'freehold',
  description: 'A game of Freehold.',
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
          always: [{ target: '#dealing' }],
        },
        dealing: {
          id: 'dealing',
          description: 'Any dealt deeds are handed out. A new classic game then rolls for the first turn.',
          entry: 'dealDeeds',
          always: [
            {
              guard: 'firstTurnIsOpen',
              actions: ['rollForFirstTurn', 'startFirstTurn'],
              target: '#roll',
              meta: { needs: 'rollForFirstTurn' },
            },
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
};
