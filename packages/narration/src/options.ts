import {
  OPTIONS,
  optionNamesOf,
  type BoardName,
  type OptionName,
  type Options,
  type Position,
  type PresetName,
  type RuleSetName,
} from '@freehold/engine';
import { formatMoney, type Cast } from './phrase.ts';

/** How a set-up screen presents one choice. */
export interface Caption {
  readonly label: string;
  readonly help: string;
}

/** The rule sets, for people choosing one. */
export const RULE_SET_CAPTIONS: Readonly<Record<RuleSetName, Caption>> = {
  classic: { label: 'Classic', help: 'The full game, with auctions, trades, cards, mortgages and hotels.' },
  simple: { label: 'Simple', help: 'Buy, build and pay rent on a shorter board. Good for a first game.' },
  movement: { label: 'Movement', help: 'Only dice, doubles and jail, for up to 32 players. Nobody wins.' },
};

/** The built-in boards, for people choosing one. */
export const BOARD_CAPTIONS: Readonly<Record<BoardName, Caption>> = {
  'atlantic-city': { label: 'Atlantic City', help: 'From Mediterranean Avenue to Boardwalk, in dollars.' },
  london: { label: 'London', help: 'From Old Kent Road to Mayfair, in pounds.' },
};

/** What people call a board, given its own name: "Atlantic City" for `atlantic-city`. */
export function describeBoardName(name: string): string {
  return Object.hasOwn(BOARD_CAPTIONS, name) ? BOARD_CAPTIONS[name as BoardName].label : name;
}

/** The presets, for people choosing one. */
export const PRESET_CAPTIONS: Readonly<Record<PresetName, Caption>> = {
  short: { label: 'Short', help: 'Everyone starts with two deeds, and the second bankruptcy ends the game.' },
  family: { label: 'Family', help: 'A pot on Free Parking, double salary on Go, and no auctions.' },
};

/** The options, for people setting them. */
export const OPTION_CAPTIONS: Readonly<Record<OptionName, Caption>> = {
  dice: { label: 'Dice', help: 'How many dice are rolled. With one, there are no doubles.' },
  sides: { label: 'Sides', help: 'How many faces each die has.' },
  maxRounds: { label: 'Round limit', help: 'The game ends after this many rounds.' },
  startingCash: { label: 'Starting cash', help: 'What each player begins with.' },
  salary: { label: 'Salary', help: 'Paid each time a player reaches or passes Go.' },
  endAfterBankruptcies: {
    label: 'Bankruptcy limit',
    help: 'The game ends once this many are out, and the richest wins.',
  },
  dealtDeeds: {
    label: 'Dealt deeds',
    help: 'Each player starts with this many random deeds, paid for at list price.',
  },
  jailFine: { label: 'Jail fine', help: 'What it costs to leave jail.' },
  houses: { label: 'Houses', help: 'How many the bank has. When they run out, nobody can build one.' },
  hotels: { label: 'Hotels', help: 'How many the bank has.' },
  minimumBid: { label: 'Minimum bid', help: 'The lowest first bid at an auction.' },
  auctions: { label: 'Auctions', help: 'A declined deed goes to the highest bidder, not back to the bank.' },
  trading: {
    label: 'Trading',
    help: 'Players may swap cash, deeds and jail cards. Without it, many games never end.',
  },
  evenBuilding: { label: 'Even building', help: 'The streets of a group rise and fall one level at a time.' },
  freeParkingPot: {
    label: 'Free Parking pot',
    help: 'Taxes and fines pile up for whoever lands on Free Parking.',
  },
  doubleSalaryOnGo: { label: 'Double salary on Go', help: 'Stopping exactly on Go pays the salary twice.' },
  rentInJail: { label: 'Rent in jail', help: 'An owner in jail still collects rent.' },
  lapBeforeBuying: {
    label: 'Lap before buying',
    help: 'A player must pass Go once before buying from the bank.',
  },
  snakeEyesBonus: { label: 'Snake eyes bonus', help: 'Paid for rolling a double of ones.' },
};

/** An option's value in words. */
export function describeOptionValue(
  cast: Pick<Cast, 'board'>,
  name: OptionName,
  value: Options[OptionName],
): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value !== 'number') return value ?? 'none';
  return OPTIONS[name].kind === 'money' ? formatMoney(cast, value) : String(value);
}

/** The options of a game that are not at their defaults, each as "Label: value". */
export function describeHouseRules(position: Pick<Position, 'rules' | 'options' | 'board'>): string[] {
  return optionNamesOf(position.rules).flatMap((name) => {
    const value = position.options[name];
    if (value === undefined || value === OPTIONS[name].default) return [];
    return [`${OPTION_CAPTIONS[name].label}: ${describeOptionValue(position, name, value)}`];
  });
}
