import {
  optionNamesOf,
  OPTIONS,
  PRESETS,
  type OptionName,
  type Options,
  type PresetName,
  type RuleSetName,
} from '@freehold/engine';
import { list, t } from '@freehold/i18n';
import { attempt, reject, type Parsed } from '../problem.ts';
import { object, type Fields } from '../shape/collections.ts';
import { amount, choice, flag, orWord, percent, whole } from '../shape/scalars.ts';
import { optional, type Shape } from '../shape/shape.ts';
import { readChoice } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';

/** Options as a file or a command line sets them: perhaps a preset, and then any of their own. */
export type Settings = Partial<Options> & { readonly preset?: PresetName };

function shapeOf(name: OptionName, currency: string | undefined): Shape<unknown> {
  const spec = OPTIONS[name];
  if (spec.kind === 'switch') return flag;
  if (spec.kind === 'money') return amount(spec.min, spec.max, currency);
  if (name === 'taxPercent') return percent(spec.min);
  const figure = whole(spec.min, spec.max);
  if (spec.kind === 'count') return figure;
  return spec.kind === 'limit' ? orWord(figure, { none: null }) : orWord(figure, { unlimited: 'unlimited' });
}

function helpOn(name: OptionName): string {
  const spec = OPTIONS[name];
  const ruleSets = spec.ruleSets.join(', ').replace(/, (?=\w+$)/, ' and ');
  return `Default: ${spec.default ?? 'none'}. For ${ruleSets}.`;
}

function optionFields(currency: string | undefined): Fields {
  return Object.fromEntries(
    optionNamesOf('classic').map((name) => [name, optional(shapeOf(name, currency), helpOn(name))]),
  );
}

/** Every option, as a board may set it. `currency` is the board's sign. */
export function optionsShape(currency?: string): Shape<Partial<Options>> {
  return object(optionFields(currency));
}

/** Every option, and `preset`. */
export function settingsShape(currency?: string): Shape<Settings> {
  const preset = choice(t`preset`, Object.keys(PRESETS) as PresetName[]);
  return object({
    ...optionFields(currency),
    preset: optional(preset, 'A named set of options. Those given beside it win.'),
  }) as Shape<Settings>;
}

/** The options that some settings come to. One that means nothing in the rule set is rejected by name. */
export function optionsOf({ preset, ...own }: Settings, rules: RuleSetName): Partial<Options> {
  const options: Partial<Options> = { ...(preset && PRESETS[preset]), ...own };
  for (const name of Object.keys(options) as OptionName[]) {
    const { ruleSets } = OPTIONS[name];
    if (ruleSets.includes(rules)) continue;
    const message =
      name in own
        ? t`The option ${name} means nothing in ${rules}: it is for ${list(ruleSets)}.`
        : t`The preset ${String(preset)} sets ${name}, which means nothing in ${rules}: it is for ${list(ruleSets)}.`;
    reject('not-in-rules', message, { path: [name in own ? name : 'preset'] });
  }
  return options;
}

function readSetting(name: string, value: string, currency: string | undefined): Settings {
  const known = readChoice(name.trim(), [...optionNamesOf('classic'), 'preset'], t`option`);
  if (value.trim() === '') reject('bad-value', t`The option ${known} needs a value.`);
  return settingsShape(currency).read({ [known]: value }, 'options');
}

/** Settings typed as `option=value`. A later one wins over an earlier. */
export function readSettings(settings: readonly string[], currency?: string): Settings {
  const each = settings.map((setting) => {
    const [, name, value] = /^([^=]*)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined)
      reject('bad-value', t`Write ${quoted(setting)} as option=value, like salary=400.`);
    return readSetting(name, value, currency);
  });
  return Object.assign({}, ...each);
}

/** Reads one option as it was typed, such as `startingCash` and `$2,000`. `currency` is the board's sign. */
export function parseOption(
  name: string,
  value: string,
  rules: RuleSetName,
  currency?: string,
): Parsed<Partial<Options>> {
  return attempt(() => optionsOf(readSetting(name, value, currency), rules));
}

/** Reads the options that came as JSON, with any presets among them. `currency` is the board's sign. */
export function parseOptionsJson(
  value: unknown,
  rules: RuleSetName,
  currency?: string,
): Parsed<Partial<Options>> {
  return attempt(() => optionsOf(settingsShape(currency).read(value, 'options'), rules));
}

/** Reads settings such as `salary=400` and `preset=short`. */
export function parseSettings(
  settings: readonly string[],
  rules: RuleSetName,
  currency?: string,
): Parsed<Partial<Options>> {
  return attempt(() => optionsOf(readSettings(settings, currency), rules));
}
