import type { ChartNode } from './nodes.ts';

/** The part of a turn that only a game with the speed die has. */
export const speedDie: ChartNode = {
  id: 'speedDie',
  description: 'The third die offers a choice of squares, or a second move.',
  initial: 'route',
  states: {
    route: {
      id: 'route',
      tags: 'route',
      description:
        'Waits for the player to choose a square: by either die or both on the bus, and any after a triple.',
      entry: 'waitForRoute',
      on: { move: { guard: 'mayMove', actions: 'moveByChoice', target: '#landing' } },
    },
    scouting: {
      id: 'scouting',
      description: 'The scout goes on to the next deed for sale, or else to the next that charges rent.',
      always: [
        { guard: 'scoutFindsDeed', actions: 'moveByScout', target: '#landing' },
        { actions: 'restScout', target: '#resuming' },
      ],
    },
  },
};

/** The states of a turn that only a board with a pay-or-draw card has. */
export const cardChoice: Readonly<Record<string, ChartNode>> = {
  choice: {
    id: 'choice',
    tags: 'choice',
    description:
      'Waits for the player to pay the amount on the card, or to draw from the deck that it names.',
    entry: 'waitForChoice',
    on: {
      pay: { guard: 'isAwaited', actions: 'settleCard', target: '#settling' },
      draw: { guard: 'isAwaited', target: '#redrawing' },
    },
  },
  redrawing: {
    id: 'redrawing',
    description: 'The player draws where they stand, unless every card of that deck is held.',
    always: [
      { guard: 'offeredDeckHasCard', target: '#cards' },
      { actions: 'drawNothing', target: '#resuming' },
    ],
  },
};
