import { couldBuild, pending, type GameState, type OptionName, type WaitName } from '@freehold/engine';

/** The topics of the guide, in the order to read them. */
export const TOPICS = [
  'aim',
  'turn',
  'buying',
  'auctions',
  'rent',
  'building',
  'trading',
  'mortgages',
  'debt',
  'jail',
  'cards',
  'speed-die',
  'ending',
] as const;

/** The name of a topic. */
export type TopicName = (typeof TOPICS)[number];

/** The topic that tells of each option, so that a new option cannot be left out of the guide. */
export const TOPIC_OF_OPTION: Readonly<Record<OptionName, TopicName>> = {
  startingCash: 'aim',
  dealtDeeds: 'aim',
  freeDeeds: 'aim',
  dice: 'turn',
  sides: 'turn',
  salary: 'turn',
  doubleSalaryOnGo: 'turn',
  snakeEyesBonus: 'turn',
  lapBeforeBuying: 'buying',
  auctions: 'auctions',
  minimumBid: 'auctions',
  houses: 'building',
  hotels: 'building',
  housesPerHotel: 'building',
  evenBuilding: 'building',
  trading: 'trading',
  mortgages: 'mortgages',
  jailFine: 'jail',
  rentInJail: 'jail',
  taxPercent: 'cards',
  freeParkingPot: 'cards',
  potSeed: 'cards',
  speedDie: 'speed-die',
  maxRounds: 'ending',
  endAfterBankruptcies: 'ending',
};

const TOPIC_OF_WAIT: Readonly<Record<WaitName, TopicName>> = {
  roll: 'turn',
  end: 'turn',
  purchase: 'buying',
  bid: 'auctions',
  debt: 'debt',
  offer: 'trading',
  transfer: 'mortgages',
  vote: 'ending',
  route: 'speed-die',
  choice: 'cards',
};

/** The topic that has the rule of the open decision. */
export function topicOf(state: GameState): TopicName {
  const { wait, players } = state;
  if (!wait) return 'ending';
  if (wait.to === 'roll' && players[wait.seat].inJail) return 'jail';
  return isAboutBuilding(state) ? 'building' : TOPIC_OF_WAIT[wait.to];
}

/** Whether the awaited player is bidding for a building, or could build before ending their turn. */
export function isAboutBuilding(state: GameState): boolean {
  const { wait, players } = state;
  if (wait?.to !== 'end') return !!pending(state, 'auction')?.building;
  return players[wait.seat].deeds.some((deed) => !couldBuild(state, wait.seat, deed));
}
