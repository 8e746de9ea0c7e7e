import {
  optionNamesOf,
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

const namesIn = (preset: PresetName): OptionName[] => Object.keys(PRESETS[preset]) as OptionName[];

const setsAllOf = (options: Partial<Options>, preset: PresetName): boolean =>
  Object.entries(PRESETS[preset]).every(([name, value]) => options[name as OptionName] === value);

/** The presets that set all that one does, and more. */
const fullerThan = (preset: PresetName): PresetName[] =>
  PRESET_NAMES.filter((other) => other !== preset && setsAllOf(PRESETS[other], preset));

const without = (options: Partial<Options>, names: readonly string[]): Partial<Options> =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/** The presets that a set-up screen offers for a rule set: those whose every option it has. */
export function presetsOf(rules: RuleSetName): PresetName[] {
  const offered = optionNamesOf(rules);
  return PRESET_NAMES.filter((preset) => namesIn(preset).every((name) => offered.includes(name)));
}

/** Whether the chosen options have all that a preset sets, and not as part of a fuller one of the rule set. */
export function hasPreset({ rules, options }: Omit<GameChoice, 'board'>, preset: PresetName): boolean {
  const isCovered = fullerThan(preset).some(
    (other) => presetsOf(rules).includes(other) && setsAllOf(options, other),
  );
  return setsAllOf(options, preset) && !isCovered;
}

/** Chosen options with a preset turned on, in place of any fuller one; or with what it sets no longer chosen. */
export function withPreset(options: Partial<Options>, preset: PresetName, isOn: boolean): Partial<Options> {
  if (!isOn) return without(options, namesIn(preset));
  const replaced = fullerThan(preset).filter((other) => setsAllOf(options, other));
  return { ...without(options, replaced.flatMap(namesIn)), ...PRESETS[preset] };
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
