import type { Money } from '../quantities.ts';
import type { Board, Card, Square } from './board.ts';
import { classicNamed } from './classic-named.ts';

const SQUARES = [
  'Payday',
  'Tannery Yard',
  'Boardroom',
  'Gasworks Lofts',
  'Wealth Tax',
  'Lakeside Airport',
  'Canal Studios',
  'Headlines',
  'Foundry Market',
  'Ropewalk Mews',
  'Custody / Just Visiting',
  'Neon Arcade',
  'Solar Farm',
  'Gallery Mile',
  'Opera Quarter',
  'Harbour Airport',
  'Campus Park',
  'Boardroom',
  'Silicon Wharf',
  'Stadium Way',
  'Golf Course',
  'Casino Strip',
  'Headlines',
  'Couture Row',
  'Grand Plaza',
  'Summit Airport',
  'Marina Heights',
  'Palm Crescent',
  'Water Grid',
  'Regatta Point',
  'Fraud Squad',
  'Embassy Hill',
  'Bullion Square',
  'Boardroom',
  'Exchange Tower',
  'Capital Airport',
  'Headlines',
  'Cloud Spire',
  'Yacht Tax',
  'Private Island',
];

const GROUPS = [
  'Old town',
  'Canalside',
  'Nightlife',
  'New town',
  'Downtown',
  'Riviera',
  'Finance',
  'Skyline',
  'Airports',
  'Networks',
];

const SCALE = 10_000;

const HEADLINES: Card[] = [
  { id: 'to-0', effect: 'advance', to: 0, text: 'Your bonus is early. Take the jet to {square}.' },
  { id: 'to-5', effect: 'advance', to: 5, text: 'Your pilot is waiting at {square}.' },
  { id: 'to-11', effect: 'advance', to: 11, text: 'You have a ribbon to cut at {square}.' },
  { id: 'to-24', effect: 'advance', to: 24, text: 'Be seen at the gala. Go on to {square}.' },
  { id: 'to-39', effect: 'advance', to: 39, text: 'You need some peace. Sail to {square}.' },
  {
    id: 'nearest-railroad',
    effect: 'advance-nearest',
    kind: 'railroad',
    rentMultiplier: 2,
    text: 'Fog. Divert to the next airport; if it is owned, the fee is double.',
  },
  {
    id: 'nearest-utility',
    effect: 'advance-nearest',
    kind: 'utility',
    diceMultiplier: 10 * SCALE,
    text: 'You heat the moat. Go to the next network; if it is owned, roll and pay 100,000 times the dice.',
  },
  {
    id: 'back-3',
    effect: 'move-back',
    spaces: 3,
    text: 'The limousine cannot turn. Reverse {spaces} squares.',
  },
  {
    id: 'forward-5',
    effect: 'move-forward',
    spaces: 5,
    text: 'A motorcade clears the road. Go on {spaces} squares.',
  },
  {
    id: 'go-to-jail',
    effect: 'go-to-jail',
    text: 'The shredder jams. Into custody, with no salary on the way.',
  },
  {
    id: 'jail-free',
    effect: 'get-out-of-jail',
    text: 'Your lawyer has lawyers. Keep this card to walk out of custody, or trade it.',
  },
  {
    id: 'collect-1500000',
    effect: 'collect',
    amount: 1_500_000,
    text: 'Your app does nothing, and is bought. Collect {amount}.',
  },
  {
    id: 'pay-each-500000',
    effect: 'pay-each-player',
    amount: 500_000,
    text: 'You settle out of court. Pay each player {amount}.',
  },
  {
    id: 'repairs',
    effect: 'repairs',
    house: 250_000,
    hotel: 1_000_000,
    text: 'Marble is out of fashion. Pay {house} for each house and {hotel} for each hotel.',
  },
];

const BOARDROOM: Card[] = [
  { id: 'to-0', effect: 'advance', to: 0, text: 'You vote yourself a rise. Go on to {square}.' },
  {
    id: 'back-to-1',
    effect: 'move-back-to',
    to: 1,
    text: 'A biographer asks where it all began. Go back to {square}.',
  },
  {
    id: 'go-to-jail',
    effect: 'go-to-jail',
    text: 'The microphone was on. Into custody, with no salary on the way.',
  },
  {
    id: 'jail-free',
    effect: 'get-out-of-jail',
    text: 'Nobody took the minutes. Keep this card to walk out of custody, or trade it.',
  },
  {
    id: 'collect-2000000',
    effect: 'collect',
    amount: 2_000_000,
    text: 'You merge with yourself. Collect {amount}.',
  },
  {
    id: 'collect-1000000',
    effect: 'collect',
    amount: 1_000_000,
    text: 'You are paid to go away. Collect {amount}.',
  },
  {
    id: 'collect-750000',
    effect: 'collect',
    amount: 750_000,
    text: 'Your racehorse wakes up. Collect {amount}.',
  },
  {
    id: 'collect-250000',
    effect: 'collect',
    amount: 250_000,
    text: 'You give the same speech again. Collect {amount}.',
  },
  {
    id: 'pay-500000',
    effect: 'pay',
    amount: 500_000,
    text: 'The new logo is the old one, tilted. Pay {amount}.',
  },
  {
    id: 'pay-or-draw',
    effect: 'pay-or-draw',
    amount: 200_000,
    deck: 'chance',
    text: 'A reporter calls. Pay {amount} for a publicist, or draw from {deck}.',
  },
  {
    id: 'collect-each-100000',
    effect: 'collect-from-each-player',
    amount: 100_000,
    text: 'You start a foundation. Collect {amount} from each player.',
  },
  {
    id: 'repairs',
    effect: 'repairs',
    house: 400_000,
    hotel: 1_150_000,
    text: 'Every roof needs a helipad. Pay {house} for each house and {hotel} for each hotel.',
  },
];

function scaled(square: Square): Square {
  const times = (amount: Money): Money => amount * SCALE;
  if (square.kind === 'tax') return { ...square, amount: times(square.amount) };
  if (!('price' in square)) return square;
  const price = times(square.price);
  if (square.kind === 'utility') return { ...square, price, multipliers: square.multipliers.map(times) };
  const rents = square.rents.map(times);
  return square.kind === 'street'
    ? { ...square, price, rents, houseCost: times(square.houseCost) }
    : { ...square, price, rents };
}

const CITY = classicNamed('millions', SQUARES, GROUPS);

/** An invented city, at ten thousand times the classic board's figures. */
export const MILLIONS: Board = {
  ...CITY,
  options: {
    startingCash: 15_000_000,
    salary: 2_000_000,
    taxPercent: 10,
    jailFine: 500_000,
    minimumBid: 10_000,
  },
  squares: CITY.squares.map(scaled),
  decks: { chance: HEADLINES, chest: BOARDROOM },
};
