import {
  MAX_AMOUNT,
  optionNamesOf,
  OPTIONS,
  optionsOn,
  PRESETS,
  type Board,
  type OptionName,
  type Options,
  type PresetName,
  type RuleSetName,
} from '@freehold/engine';
import { t } from '@freehold/i18n';

/** A game's rule set and board, and the options that its players have chosen. The rest are the board's own, or standard. */
interface GameChoice {
  readonly rules: RuleSetName;
  readonly board: Pick<Board, 'options'>;
  readonly options: Partial<Options>;
}

/** Some options that a set-up screen shows together. */
export interface OptionGroup {
  readonly title: string;
  readonly names: readonly OptionName[];
}

const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

const GROUPS: readonly OptionGroup[] = [
  {
    title: t`Money`,
    names: [
      'startingCash',
      'salary',
      'doubleSalaryOnGo',
      'freeParkingPot',
      'potSeed',
      'taxPercent',
      'jailFine',
      'snakeEyesBonus',
    ],
  },
  { title: t`Dice`, names: ['speedDie', 'dice', 'sides'] },
  { title: t`Buildings`, names: ['evenBuilding', 'housesPerHotel', 'houses', 'hotels'] },
  { title: t`Ending`, names: ['endAfterBankruptcies', 'maxRounds'] },
];

/** The speed die's extra cash, as a number of salaries. */
const EXTRA_SALARIES = (PRESETS.speed.startingCash - OPTIONS.startingCash.default) / OPTIONS.salary.default;

/**
 * What a preset sets on a board with rules of its own. Extra cash is in the board's money, the speed die brings its two
 * dice, and a short game does not put off an ending that is sooner already.
 */
function presetOn({ options: own = {} }: GameChoice['board'], preset: PresetName): Partial<Options> {
  const set: Partial<Options> = PRESETS[preset];
  const { startingCash, salary = OPTIONS.salary.default, dice = 2, endAfterBankruptcies: ending } = own;
  return {
    ...set,
    ...(set.startingCash &&
      startingCash && { startingCash: Math.min(startingCash + EXTRA_SALARIES * salary, MAX_AMOUNT) }),
    ...(set.speedDie && dice !== 2 && { dice: 2 }),
    ...(set.endAfterBankruptcies &&
      ending && { endAfterBankruptcies: Math.min(set.endAfterBankruptcies, ending) }),
  };
}

const namesIn = (preset: PresetName): OptionName[] => Object.keys(PRESETS[preset]) as OptionName[];

const setsAllOf = (options: Partial<Options>, some: Partial<Options>): boolean =>
  Object.entries(some).every(([name, value]) => options[name as OptionName] === value);

/** The presets that set all that one does, and more. */
const fullerThan = (preset: PresetName): PresetName[] =>
  PRESET_NAMES.filter((other) => other !== preset && setsAllOf(PRESETS[other], PRESETS[preset]));

const without = (options: Partial<Options>, names: readonly string[]): Partial<Options> =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/** The presets that a set-up screen offers for a rule set: those whose every option it has. */
export function presetsOf(rules: RuleSetName): PresetName[] {
  const offered = optionNamesOf(rules);
  return PRESET_NAMES.filter((preset) => namesIn(preset).every((name) => offered.includes(name)));
}

/** Whether the chosen options have all that a preset sets, and not as part of a fuller one of the rule set. */
export function hasPreset({ rules, board, options }: GameChoice, preset: PresetName): boolean {
  const isSet = (one: PresetName): boolean => setsAllOf(options, presetOn(board, one));
  return (
    isSet(preset) && !fullerThan(preset).some((other) => presetsOf(rules).includes(other) && isSet(other))
  );
}

/** Chosen options with a preset turned on, in place of any fuller one; or with what it sets no longer chosen. */
export function withPreset(
  { board, options }: Omit<GameChoice, 'rules'>,
  preset: PresetName,
  isOn: boolean,
): Partial<Options> {
  const set = presetOn(board, preset);
  if (!isOn) return without(options, Object.keys(set));
  const replaced = fullerThan(preset).filter((other) => setsAllOf(options, presetOn(board, other)));
  return { ...without(options, replaced.flatMap(namesIn)), ...set };
}

/** Chosen options for another board, on which the same presets are on. */
export function withPresetsKept(game: GameChoice, board: GameChoice['board']): Partial<Options> {
  return PRESET_NAMES.filter((preset) => hasPreset({ ...game, rules: 'classic' }, preset)).reduce(
    (options, preset) => ({ ...withPreset({ ...game, options }, preset, false), ...presetOn(board, preset) }),
    game.options,
  );
}

/** Chosen options with some changes. One that is put back as the board has it is no longer a choice, and follows the board. */
export function withOptions(
  { rules, board, options }: GameChoice,
  changes: Partial<Options>,
): Partial<Options> {
  const usual = optionsOn(board, rules);
  const undone = (Object.keys(changes) as OptionName[]).filter((name) => changes[name] === usual[name]);
  return without({ ...options, ...changes }, undone);
}

/** The options that are not as the board would have them. */
export function changedOptions({ rules, board, options }: GameChoice): OptionName[] {
  const [usual, values] = [optionsOn(board, rules), optionsOn(board, rules, options)];
  return optionNamesOf(rules).filter((name) => values[name] !== usual[name]);
}

/** Every option of a rule set, under a few headings. */
export function optionGroupsOf(rules: RuleSetName): OptionGroup[] {
  const offered = optionNamesOf(rules);
  const rest = offered.filter((name) => GROUPS.every(({ names }) => !names.includes(name)));
  return GROUPS.map(({ title, names }): OptionGroup => ({
    title,
    names: names.filter((name) => offered.includes(name)),
  }))
    .toSpliced(2, 0, { title: t`Deeds and deals`, names: rest })
    .filter(({ names }) => names.length > 0);
}
