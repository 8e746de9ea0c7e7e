import {
  OPTIONS,
  optionNamesOf,
  PRESETS,
  type OptionName,
  type Options,
  type PresetName,
  type RuleSetName,
} from '@freehold/engine';

const namesIn = (preset: PresetName): OptionName[] => Object.keys(PRESETS[preset]) as OptionName[];

/** The presets that a set-up screen offers for a rule set: those whose every option it has. */
export function presetsOf(rules: RuleSetName): PresetName[] {
  const offered = optionNamesOf(rules);
  return (Object.keys(PRESETS) as PresetName[]).filter((preset) =>
    namesIn(preset).every((name) => offered.includes(name)),
  );
}

/** Whether some options have all that a preset sets. */
export function hasPreset(options: Partial<Options>, preset: PresetName): boolean {
  return Object.entries(PRESETS[preset]).every(([name, value]) => options[name as OptionName] === value);
}

/** Options with a preset turned on, or with what it sets back at the defaults. */
export function withPreset(options: Partial<Options>, preset: PresetName, isOn: boolean): Partial<Options> {
  const defaults = Object.fromEntries(namesIn(preset).map((name) => [name, OPTIONS[name].default]));
  return { ...options, ...(isOn ? PRESETS[preset] : defaults) };
}
