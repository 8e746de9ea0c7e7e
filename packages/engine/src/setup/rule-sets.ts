import type { Board } from '../board/board.ts';
import { movementBoard, shared, simpleBoard } from '../board/reduced.ts';
import { HOTEL, type Level } from '../quantities.ts';
import { optionsFor, type Options, type RuleSetName } from './options.ts';

/** What a rule set fixes, and players cannot change. Guards ask about these, never about a rule set's name. */
interface Traits {
  /** Players have cash, so they can resign and somebody wins. */
  readonly money: boolean;
  /** A double earns another roll, and the third sends the player to jail. */
  readonly doubles: boolean;
  /** The turn passes with no `end`. */
  readonly turnEndsByItself: boolean;
  /** A fine or a card gets a player out of jail. */
  readonly bail: boolean;
  /** Anyone may build before any roll or end, rather than only at the end of their own turn. */
  readonly freeMoves: boolean;
  /** Building needs the whole group, and a whole group doubles bare rent. */
  readonly wholeGroups: boolean;
  /** Buildings can be sold and deeds mortgaged, so a player who is short is in debt rather than overdrawn. */
  readonly raisingMoney: boolean;
  /** A new game opens with a roll for the first turn. */
  readonly rollForFirstTurn: boolean;
  readonly topLevel: Level;
}

/** The rules in force in one game: a rule set's traits, and every option. */
export interface Rules extends Options, Traits {
  readonly name: RuleSetName;
}

/** A rule set, as data. */
export interface RuleSet {
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** Cuts a board down to what the rule set uses. A board always gives the same object, and so does that object. */
  readonly boardFrom: (board: Board) => Board;
  /** Its traits, and the values at which it pins options that it does not offer. */
  readonly fixed: Traits & Partial<Options>;
}

const CLASSIC: Traits = {
  money: true,
  doubles: true,
  turnEndsByItself: false,
  bail: true,
  freeMoves: true,
  wholeGroups: true,
  raisingMoney: true,
  rollForFirstTurn: true,
  topLevel: HOTEL,
};

const SIMPLE: RuleSet['fixed'] = {
  ...CLASSIC,
  doubles: false,
  bail: false,
  freeMoves: false,
  wholeGroups: false,
  raisingMoney: false,
  rollForFirstTurn: false,
  topLevel: 4,
  jailFine: 0,
  houses: 'unlimited',
  hotels: 'unlimited',
  auctions: false,
  trading: false,
  evenBuilding: false,
};

const MOVEMENT: RuleSet['fixed'] = {
  ...SIMPLE,
  money: false,
  doubles: true,
  turnEndsByItself: true,
  startingCash: 0,
  salary: 0,
};

/** The three rule sets. */
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = {
  classic: { minPlayers: 2, maxPlayers: 8, boardFrom: (board) => board, fixed: CLASSIC },
  simple: { minPlayers: 2, maxPlayers: 8, boardFrom: shared(simpleBoard), fixed: SIMPLE },
  movement: { minPlayers: 1, maxPlayers: 32, boardFrom: shared(movementBoard), fixed: MOVEMENT },
};

const DEFAULT_OPTIONS = optionsFor('classic') as Options;

/** The rules that a rule set and a choice of its options come to. */
export function rulesFor(name: RuleSetName, options: Partial<Options> = {}): Rules {
  return { name, ...DEFAULT_OPTIONS, ...RULE_SETS[name].fixed, ...optionsFor(name, options) };
}
