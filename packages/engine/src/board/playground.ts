import type { Money } from '../quantities.ts';
import type { Board, Street } from './board.ts';

/** Two streets, whose rent is their price. */
function pair(group: string, price: Money, ...names: [string, string]): Street[] {
  return names.map((name) => ({ kind: 'street', name, group, price, rents: [price], houseCost: 0 }));
}

/** A small board for young children: one die, no building or bargaining, and prices to count on one hand. */
export const PLAYGROUND: Board = {
  name: 'playground',
  currency: '★',
  currencyAfter: true,
  options: {
    dice: 1,
    maxRounds: 50,
    startingCash: 50,
    salary: 1,
    endAfterBankruptcies: 1,
    auctions: false,
    trading: false,
    mortgages: false,
  },
  groups: [
    { id: 'brown', name: 'Brown', color: '#8d5a3b' },
    { id: 'light-blue', name: 'Light blue', color: '#8fd0ee' },
    { id: 'pink', name: 'Pink', color: '#d9529c' },
    { id: 'orange', name: 'Orange', color: '#f29230' },
    { id: 'red', name: 'Red', color: '#dc3a34' },
    { id: 'yellow', name: 'Yellow', color: '#f4d03c' },
    { id: 'green', name: 'Green', color: '#2a9d5c' },
    { id: 'dark-blue', name: 'Dark blue', color: '#2b5cb8' },
  ],
  squares: [
    { kind: 'go', name: 'Start' },
    ...pair('brown', 1, 'Sandpit', 'Mud Pies'),
    { kind: 'chance', name: 'Surprise' },
    ...pair('light-blue', 2, 'Duck Pond', 'Splash Pool'),
    { kind: 'tax', name: 'Ice Cream Van', amount: 3 },
    ...pair('pink', 2, 'Hopscotch', 'Hula Hoops'),
    { kind: 'chest', name: 'Toy Box' },
    ...pair('orange', 3, 'Seesaw', 'Swings'),
    { kind: 'bonus', name: 'Piggy Bank', amount: 2 },
    ...pair('red', 3, 'Tunnel', 'Big Slide'),
    { kind: 'chance', name: 'Surprise' },
    ...pair('yellow', 4, 'Rope Bridge', 'Trampoline'),
    { kind: 'tax', name: 'Sweet Shop', amount: 5 },
    ...pair('green', 4, 'Secret Den', 'Tree House'),
    { kind: 'chest', name: 'Toy Box' },
    ...pair('dark-blue', 5, 'Pirate Ship', 'Bouncy Castle'),
  ],
  decks: {
    chance: [
      { id: 'to-0', effect: 'advance', to: 0, text: 'Race you! Run to {square}.' },
      { id: 'to-23', effect: 'advance', to: 23, text: 'Shoes off! Go to {square}.' },
      { id: 'to-11', effect: 'advance', to: 11, text: 'It is your go on the {square}.' },
      {
        id: 'forward-2',
        effect: 'move-forward',
        spaces: 2,
        text: 'Hop like a frog. Go on {spaces} squares.',
      },
      {
        id: 'forward-4',
        effect: 'move-forward',
        spaces: 4,
        text: 'Zoom on your scooter. Go on {spaces} squares.',
      },
      { id: 'back-2', effect: 'move-back', spaces: 2, text: 'Your hat blew off. Go back {spaces} squares.' },
      { id: 'back-to-1', effect: 'move-back-to', to: 1, text: 'Where is Teddy? Go back to {square}.' },
      { id: 'pay-2', effect: 'pay', amount: 2, text: 'A duck ate your lunch. Pay {amount}.' },
    ],
    chest: [
      { id: 'collect-2', effect: 'collect', amount: 2, text: 'Your tooth fell out. Take {amount}.' },
      { id: 'collect-1', effect: 'collect', amount: 1, text: 'You put the toys away. Take {amount}.' },
      {
        id: 'collect-each-1',
        effect: 'collect-from-each-player',
        amount: 1,
        text: 'You put on a show. Take {amount} from each player.',
      },
      {
        id: 'pay-each-1',
        effect: 'pay-each-player',
        amount: 1,
        text: 'Time to share. Give each player {amount}.',
      },
      { id: 'pay-1', effect: 'pay', amount: 1, text: 'Pop! You need a new balloon. Pay {amount}.' },
      { id: 'pay-2', effect: 'pay', amount: 2, text: 'Your kite is stuck in a tree. Pay {amount}.' },
      { id: 'pay-3', effect: 'pay', amount: 3, text: 'Your ball went over the wall. Pay {amount}.' },
      {
        id: 'pay-or-draw',
        effect: 'pay-or-draw',
        amount: 1,
        deck: 'chance',
        text: 'Are you brave? Pay {amount}, or take a {deck} card.',
      },
    ],
  },
};
