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
import { object } from '../shape/collections.ts';
import { amount, choice, flag, orWord, whole } from '../shape/scalars.ts';
import { optional, type Shape } from '../shape/shape.ts';
import { readChoice } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';

/** Options as a file or a command line sets them: perhaps a preset, and then any of their own. */
export type Settings = Partial<Options> & { readonly preset?: PresetName };

function shapeOf(name: OptionName): Shape<unknown> {
  const spec = OPTIONS[name];
  if (spec.kind === 'switch') return flag;
  if (spec.kind === 'money') return amount(spec.min, spec.max);
  const figure = whole(spec.min, spec.max);
  if (spec.kind === 'count') return figure;
  return spec.kind === 'limit' ? orWord(figure, { none: null }) : orWord(figure, { unlimited: 'unlimited' });
}

function helpOn(name: OptionName): string {
  const spec = OPTIONS[name];
  const ruleSets = spec.ruleSets.join(', ').replace(/, (?=\w+$)/, ' and ');
  return `Default: ${spec.default ?? 'none'}. For ${ruleSets}.`;
}

/** Every option, and `preset`. */
export function settingsShape(): Shape<Settings> {
  const preset = choice(t`preset`, Object.keys(PRESETS) as PresetName[]);
  return object({
    ...Object.fromEntries(
      optionNamesOf('classic').map((name) => [name, optional(shapeOf(name), helpOn(name))]),
    ),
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

function readSetting(name: string, value: string): Settings {
  const known = readChoice(name.trim(), [...optionNamesOf('classic'), 'preset'], t`option`);
  if (value.trim() === '') reject('bad-value', t`The option ${known} needs a value.`);
  return settingsShape().read({ [known]: value }, 'options');
}

/** Settings typed as `option=value`. A later one wins over an earlier. */
export function readSettings(settings: readonly string[]): Settings {
  const each = settings.map((setting) => {
    const [, name, value] = /^([^=]*)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined)
      reject('bad-value', t`Write ${quoted(setting)} as option=value, like salary=400.`);
    return readSetting(name, value);
  });
  return Object.assign({}, ...each);
}

/** Reads one option as it was typed, such as `startingCash` and `$2,000`. */
export function parseOption(name: string, value: string, rules: RuleSetName): Parsed<Partial<Options>> {
  return attempt(() => optionsOf(readSetting(name, value), rules));
}

/** Reads settings such as `salary=400` and `preset=short`. */
export function parseSettings(settings: readonly string[], rules: RuleSetName): Parsed<Partial<Options>> {
  return attempt(() => optionsOf(readSettings(settings), rules));
}
