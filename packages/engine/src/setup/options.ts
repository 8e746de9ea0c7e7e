import type { Money } from '../quantities.ts';

/** The rule sets, the default first. */
export const RULE_SET_NAMES = ['classic', 'simple', 'movement'] as const;

/** The name of a rule set. */
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

/** Everything that players may change about a rule set. */
export interface Options {
  readonly dice: number;
  readonly sides: number;
  readonly maxRounds: number | null;
  readonly startingCash: Money;
  readonly salary: Money;
  readonly endAfterBankruptcies: number | null;
  readonly dealtDeeds: number;
  readonly jailFine: Money;
  readonly houses: number | 'unlimited';
  readonly hotels: number | 'unlimited';
  readonly minimumBid: Money;
  readonly auctions: boolean;
  readonly trading: boolean;
  readonly evenBuilding: boolean;
  readonly freeParkingPot: boolean;
  readonly doubleSalaryOnGo: boolean;
  readonly rentInJail: boolean;
  readonly lapBeforeBuying: boolean;
  readonly snakeEyesBonus: Money;
  readonly speedDie: boolean;
  readonly housesPerHotel: number;
  readonly taxPercent: number;
  readonly mortgages: boolean;
  readonly freeDeeds: boolean;
  readonly potSeed: Money;
}

/** The name of an option. */
export type OptionName = keyof Options;

/**
 * What an option may be set to, and where. A `limit` may also be `null` for none, and a `stock` may be `'unlimited'`.
 * Files, flags and set-up screens are all driven by these.
 */
export type OptionSpec<Value = Options[OptionName]> = {
  readonly default: Value;
  readonly ruleSets: readonly RuleSetName[];
} & (
  | { readonly kind: 'switch' }
  | { readonly kind: 'count' | 'money' | 'limit' | 'stock'; readonly min: number; readonly max: number }
);

/** The largest amount that a file, an option or a board may state. Sums of such amounts stay exact. */
export const MAX_AMOUNT: Money = 1_000_000_000;

const ALL = RULE_SET_NAMES;
const WITH_MONEY = ['classic', 'simple'] as const;
const CLASSIC = ['classic'] as const;

/** Every option, in the order that set-up screens list them. */
export const OPTIONS: { readonly [Name in OptionName]: OptionSpec<Options[Name]> } = {
  dice: { kind: 'count', min: 1, max: 4, default: 2, ruleSets: ALL },
  sides: { kind: 'count', min: 2, max: 20, default: 6, ruleSets: ALL },
  maxRounds: { kind: 'limit', min: 1, max: MAX_AMOUNT, default: null, ruleSets: ALL },
  startingCash: { kind: 'money', min: 0, max: MAX_AMOUNT, default: 1500, ruleSets: WITH_MONEY },
  salary: { kind: 'money', min: 0, max: MAX_AMOUNT, default: 200, ruleSets: WITH_MONEY },
  endAfterBankruptcies: { kind: 'limit', min: 1, max: MAX_AMOUNT, default: null, ruleSets: WITH_MONEY },
  dealtDeeds: { kind: 'count', min: 0, max: 3, default: 0, ruleSets: WITH_MONEY },
  freeDeeds: { kind: 'switch', default: false, ruleSets: WITH_MONEY },
  speedDie: { kind: 'switch', default: false, ruleSets: CLASSIC },
  taxPercent: { kind: 'count', min: 0, max: 100, default: 0, ruleSets: CLASSIC },
  jailFine: { kind: 'money', min: 0, max: MAX_AMOUNT, default: 50, ruleSets: CLASSIC },
  houses: { kind: 'stock', min: 0, max: MAX_AMOUNT, default: 32, ruleSets: CLASSIC },
  hotels: { kind: 'stock', min: 0, max: MAX_AMOUNT, default: 12, ruleSets: CLASSIC },
  housesPerHotel: { kind: 'count', min: 3, max: 4, default: 4, ruleSets: CLASSIC },
  minimumBid: { kind: 'money', min: 1, max: MAX_AMOUNT, default: 1, ruleSets: CLASSIC },
  auctions: { kind: 'switch', default: true, ruleSets: CLASSIC },
  trading: { kind: 'switch', default: true, ruleSets: CLASSIC },
  mortgages: { kind: 'switch', default: true, ruleSets: CLASSIC },
  evenBuilding: { kind: 'switch', default: true, ruleSets: CLASSIC },
  freeParkingPot: { kind: 'switch', default: false, ruleSets: CLASSIC },
  potSeed: { kind: 'money', min: 0, max: MAX_AMOUNT, default: 0, ruleSets: CLASSIC },
  doubleSalaryOnGo: { kind: 'switch', default: false, ruleSets: CLASSIC },
  rentInJail: { kind: 'switch', default: true, ruleSets: CLASSIC },
  lapBeforeBuying: { kind: 'switch', default: false, ruleSets: CLASSIC },
  snakeEyesBonus: { kind: 'money', min: 0, max: MAX_AMOUNT, default: 0, ruleSets: CLASSIC },
};

/** The options that mean something in a rule set. */
export function optionNamesOf(ruleSet: RuleSetName): OptionName[] {
  return (Object.keys(OPTIONS) as OptionName[]).filter((name) => OPTIONS[name].ruleSets.includes(ruleSet));
}

/** Every option of a rule set, as chosen or else at its default. Options of other rule sets are left out. */
export function optionsFor(ruleSet: RuleSetName, chosen: Partial<Options> = {}): Partial<Options> {
  return Object.fromEntries(
    optionNamesOf(ruleSet).map((name) => [name, chosen[name] ?? OPTIONS[name].default]),
  );
}

/** Every option of a game on a board: as chosen, or else as the board has it, or else at its default. */
export function optionsOn(
  board: { readonly options?: Partial<Options> },
  ruleSet: RuleSetName,
  chosen: Partial<Options> = {},
): Partial<Options> {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  return optionsFor(ruleSet, { ...board.options, ...Object.fromEntries(given) });
}

/** Named sets of `classic` options. */
export const PRESETS = {
  short: { dealtDeeds: 2, endAfterBankruptcies: 2 },
  'printed-short': { dealtDeeds: 2, housesPerHotel: 3, endAfterBankruptcies: 2 },
  speed: { speedDie: true, startingCash: 2500 },
  family: { freeParkingPot: true, doubleSalaryOnGo: true, auctions: false },
} as const satisfies Record<string, Partial<Options>>;

/** The name of a preset. */
export type PresetName = keyof typeof PRESETS;
