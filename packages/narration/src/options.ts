import type { BotName } from '@freehold/bots';
import {
  ATLANTIC_CITY,
  optionNamesOf,
  OPTIONS,
  optionsOn,
  type OptionName,
  type Options,
  type Position,
  type PresetName,
  type RuleSetName,
} from '@freehold/engine';
import { capitalized, isEnglish, t } from '@freehold/i18n';
import { formatMoney } from './money.ts';
import { goName, jailName, jailWord, parkingName } from './names.ts';
import type { Cast } from './phrase.ts';

/** How a set-up screen presents one choice. */
export interface Caption {
  readonly label: string;
  readonly help: string;
}

/** The rule sets, for people choosing one. */
export const RULE_SET_CAPTIONS: Readonly<Record<RuleSetName, Caption>> = {
  classic: { label: t`Classic`, help: t`The full game, with auctions, trades, cards, mortgages and hotels.` },
  simple: { label: t`Simple`, help: t`Buy, build and pay rent on a shorter board. Good for a first game.` },
  movement: { label: t`Movement`, help: t`Only dice, doubles and jail, for up to 32 players. Nobody wins.` },
};

/** The computer players meant for people, weakest first, for people choosing one. */
export const LEVEL_CAPTIONS = {
  novice: { label: t`Novice`, help: t`Buys on a whim, builds late and is easy to bargain with.` },
  steady: { label: t`Steady`, help: t`Keeps a reserve, builds soundly and trades to complete groups.` },
  expert: { label: t`Expert`, help: t`Knows the odds, prices every trade and builds where it hurts.` },
  master: { label: t`Master`, help: t`Searches every trade and bid, and judges by what won its own games.` },
} satisfies Partial<Record<BotName, Caption>>;

/** The names of those levels. */
export const LEVELS = Object.keys(LEVEL_CAPTIONS) as readonly (keyof typeof LEVEL_CAPTIONS)[];

const STANDARD = { board: ATLANTIC_CITY };

/** The presets, for people choosing one. */
export const PRESET_CAPTIONS: Readonly<Record<PresetName, Caption>> = {
  short: {
    label: t`Short`,
    help: t`Everyone starts with two deeds, and play ends by the second bankruptcy.`,
  },
  'printed-short': {
    label: t`Printed short`,
    help: t`The short game in the box: as Short, and a hotel follows three houses.`,
  },
  speed: {
    label: t`Speed die`,
    help: t`A third die for longer moves, buses and scouts, and more starting cash.`,
  },
  family: familyCaption(STANDARD),
};

/** A preset, in a board's own names. */
export function presetCaption(cast: Pick<Cast, 'board'>, name: PresetName): Caption {
  return name === 'family' ? familyCaption(cast) : PRESET_CAPTIONS[name];
}

function familyCaption(cast: Pick<Cast, 'board'>): Caption {
  const help = t`A pot on ${parkingName(cast)}, double salary on ${goName(cast)}, and no auctions.`;
  return { label: t`Family`, help };
}

type NamingOption =
  | 'salary'
  | 'jailFine'
  | 'trading'
  | 'freeParkingPot'
  | 'doubleSalaryOnGo'
  | 'rentInJail'
  | 'lapBeforeBuying';

/** The options whose words name a square. */
function namingCaptions(cast: Pick<Cast, 'board'>): Record<NamingOption, Caption> {
  const [go, jail, parking] = [goName(cast), jailName(cast), parkingName(cast)];
  return {
    salary: { label: t`Salary`, help: t`Paid each time a player reaches or passes ${go}.` },
    jailFine: { label: capitalized(t`${jailWord(cast)} fine`), help: t`What it costs to leave ${jail}.` },
    trading: {
      label: t`Trading`,
      help: t`Players may swap cash, deeds and ${jailWord(cast)} cards. Without it, many games never end.`,
    },
    freeParkingPot: {
      label: t`${parking} pot`,
      help: t`Taxes and fines pile up for whoever lands on ${parking}.`,
    },
    doubleSalaryOnGo: {
      label: t`Double salary on ${go}`,
      help: t`Stopping exactly on ${go} pays the salary twice.`,
    },
    rentInJail: { label: t`Rent in ${jail}`, help: t`An owner in ${jail} still collects rent.` },
    lapBeforeBuying: {
      label: t`Lap before buying`,
      help: t`A player must pass ${go} once before buying from the bank.`,
    },
  };
}

/** The options, for people setting them, in the standard board's names. */
export const OPTION_CAPTIONS: Readonly<Record<OptionName, Caption>> = {
  ...namingCaptions(STANDARD),
  dice: { label: t`Dice`, help: t`How many dice are rolled. With one, there are no doubles.` },
  sides: { label: t`Sides`, help: t`How many faces each die has.` },
  maxRounds: { label: t`Round limit`, help: t`The game ends after this many rounds.` },
  startingCash: { label: t`Starting cash`, help: t`What each player begins with.` },

  endAfterBankruptcies: {
    label: t`Bankruptcy limit`,
    help: t`The game ends once this many are out, and the richest wins.`,
  },
  dealtDeeds: {
    label: t`Dealt deeds`,
    help: t`Each player starts with this many random deeds, paid for unless they are free.`,
  },
  freeDeeds: { label: t`Free deeds`, help: t`Dealt deeds cost nothing.` },
  speedDie: {
    label: t`Speed die`,
    help: t`After a player's first salary, a third die adds to the move, offers a choice, or finds the next deed.`,
  },
  taxPercent: {
    label: t`Percentage tax`,
    help: t`The first tax takes this share of a player's assets, if that is less. With 0 it is flat.`,
  },
  housesPerHotel: { label: t`Houses before a hotel`, help: t`A hotel follows three houses, or four.` },
  mortgages: { label: t`Mortgages`, help: t`Deeds can be mortgaged for half their price.` },
  potSeed: {
    label: t`Seeded pot`,
    help: t`The pot starts with this sum, and returns to it whenever it is won.`,
  },
  houses: { label: t`Houses`, help: t`How many the bank has. When they run out, nobody can build one.` },
  hotels: { label: t`Hotels`, help: t`How many the bank has.` },
  minimumBid: { label: t`Minimum bid`, help: t`The lowest first bid at an auction.` },
  auctions: {
    label: t`Auctions`,
    help: t`A declined deed goes to the highest bidder, not back to the bank.`,
  },

  evenBuilding: {
    label: t`Even building`,
    help: t`The streets of a group rise and fall one level at a time.`,
  },
  snakeEyesBonus: { label: t`Snake eyes bonus`, help: t`Paid for rolling a double of ones.` },
};

/** An option, in a board's own names. */
export function optionCaption(cast: Pick<Cast, 'board'>, name: OptionName): Caption {
  return { ...OPTION_CAPTIONS, ...namingCaptions(cast) }[name];
}

/** An option's value in words. */
export function describeOptionValue(
  cast: Pick<Cast, 'board'>,
  name: OptionName,
  value: Options[OptionName],
): string {
  if (typeof value === 'boolean') return value ? t`on` : t`off`;
  if (typeof value !== 'number') return value === null ? t`none` : t`unlimited`;
  return OPTIONS[name].kind === 'money' ? formatMoney(cast, value) : String(value);
}

/** The options of a game that differ from its board's own, each as "Label: value". */
export function describeHouseRules(position: Pick<Position, 'rules' | 'options' | 'board'>): string[] {
  const usual = optionsOn(position.board, position.rules);
  return optionNamesOf(position.rules).flatMap((name) => {
    const value = position.options[name];
    if (value === undefined || value === usual[name]) return [];
    return [t`${optionCaption(position, name).label}: ${describeOptionValue(position, name, value)}`];
  });
}

/** A rule set within a sentence. In English that is its id, which scripts read. */
export function describeRuleSet(name: RuleSetName): string {
  return isEnglish() ? name : RULE_SET_CAPTIONS[name].label;
}
