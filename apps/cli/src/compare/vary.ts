import { optionNamesOf, PRESETS, RULE_SETS, type OptionName, type PresetName } from '@freehold/engine';
import { matchChoice } from '@freehold/formats';
import { PRESET_CAPTIONS } from '@freehold/narration';
import { freshSeed } from '@freehold/table';
import { Failure } from '@freehold/terminal/failure';
import { describeAspect, VARIANT_COLORS } from '@freehold/views/compare';
import type { RuleFlags, SeatFlags } from '../flags/game-flags.ts';
import { entriesOf } from '../flags/players.ts';
import { fromFlag, usage } from '../flags/usage.ts';
import { wholeNumber } from '../flags/whole-number.ts';
import type { VariedValue } from '../simulate/job.ts';
import { newGamesOf, USUAL_PLAYERS, type NewGames } from '../simulate/line-up.ts';

type GameFlags = RuleFlags & SeatFlags;

/** One value of `--vary`, with its games. */
export interface Variant extends NewGames {
  readonly value: VariedValue;
  readonly label: string;
}

const VARIABLES = [...optionNamesOf('classic'), 'preset', 'board', 'rules', 'seats', 'seed'] as const;

/** What `--vary` can vary. */
export type Variable = (typeof VARIABLES)[number];

const MOST_VALUES = VARIANT_COLORS.length;
const PRESET_NAMES = ['none', ...(Object.keys(PRESETS) as PresetName[])] as const;

/** What `--vary OPTION=A,B,…` varies, and its variants. The other flags hold for them all. */
export async function variantsOf(
  vary: string,
  given: GameFlags,
): Promise<{ variable: Variable; variants: Variant[] }> {
  const { variable, texts } = readVary(vary);
  refuseIfFixed(variable, given);
  const flags = { ...given, seed: given.seed ?? freshSeed() };
  const variants: Variant[] = [];
  for (const text of texts) {
    const games = await newGamesOf(withValue(flags, variable, text)).catch((thrown: unknown) =>
      blame(thrown, flags, `${variable}=${text}`),
    );
    variants.push({ ...games, ...namesOf(games, variable, text) });
  }
  const isShared = (label: string): boolean => variants.filter((other) => other.label === label).length > 1;
  return {
    variable,
    variants: variants.map((variant, place) =>
      isShared(variant.label) ? { ...variant, label: `${variant.label} (${place + 1})` } : variant,
    ),
  };
}

function readVary(vary: string): { variable: Variable; texts: string[] } {
  const [, name, list] = /^([^=]*)=(.*)$/s.exec(vary) ?? [];
  if (name === undefined)
    throw usage('--vary: write an option and its values, like freeParkingPot=false,true');
  const variable = fromFlag(matchChoice(name.trim(), VARIABLES, 'option'), '--vary');
  const texts = list.split(',').map((text) => text.trim());
  if (texts.includes('')) throw usage(`--vary: a value of ${variable} is missing`);
  if (texts.length < 2 || texts.length > MOST_VALUES)
    throw usage(
      `--vary: give from 2 to ${MOST_VALUES} values of ${variable}, parted by commas, not ${texts.length}`,
    );
  if (texts.some((text) => /^0\d\d$/.test(text)))
    throw usage('--vary: commas part the values, so write 2000 rather than 2,000');
  return { variable, texts };
}

function refuseIfFixed(variable: Variable, flags: GameFlags): void {
  const isSet = (flags.set ?? []).some((setting) => {
    const name = matchChoice(setting.split('=')[0].trim(), VARIABLES, 'option');
    return name.ok && name.value === variable;
  });
  const hasFlag = (variable === 'board' || variable === 'rules' || variable === 'seed') && variable in flags;
  if (isSet || hasFlag)
    throw usage(`--vary: ${variable} cannot vary, since ${isSet ? '--set' : `--${variable}`} fixes it`);
}

function withValue(flags: GameFlags, variable: Variable, text: string): GameFlags {
  if (variable === 'board' || variable === 'rules') return { ...flags, [variable]: text };
  if (variable === 'seed') return { ...flags, seed: numberIn(variable, text) };
  if (variable === 'preset' && presetIn(text) === 'none') return flags;
  if (variable !== 'seats') return { ...flags, set: [...(flags.set ?? []), `${variable}=${text}`] };
  const entries = entriesOf(flags.players ?? USUAL_PLAYERS);
  const length = numberIn(variable, text, 1, RULE_SETS.movement.maxPlayers);
  return { ...flags, players: Array.from({ length }, (_, seat) => entries[seat % entries.length]).join() };
}

function namesOf(
  { position, seed }: NewGames,
  variable: Variable,
  text: string,
): Pick<Variant, 'value' | 'label'> {
  if (variable === 'seed') return { value: seed, label: `Seed ${seed}` };
  if (variable === 'preset') {
    const value = presetIn(text);
    return { value, label: `Preset: ${value === 'none' ? value : PRESET_CAPTIONS[value].label}` };
  }
  const values = { ...position.options, board: text, rules: position.rules, seats: position.players.length };
  return { value: values[variable as OptionName] ?? null, label: describeAspect(position, variable) };
}

function presetIn(text: string): (typeof PRESET_NAMES)[number] {
  return fromFlag(matchChoice(text, PRESET_NAMES, 'preset'), '--vary');
}

function numberIn(variable: Variable, text: string, least?: number, most?: number): number {
  try {
    return wholeNumber(least, most)(text);
  } catch (thrown) {
    throw usage(`--vary ${variable}=${text}: ${(thrown as Error).message}`);
  }
}

/** Wrong usage is laid at the door of the value, unless the other flags are wrong without it. */
async function blame(thrown: unknown, flags: GameFlags, setting: string): Promise<never> {
  if (!(thrown instanceof Failure) || thrown.cause.code !== 'usage') throw thrown;
  const alone = await newGamesOf(flags).then(
    () => null,
    (failure: Error) => failure.message,
  );
  throw alone === thrown.message
    ? thrown
    : usage(thrown.message.replace(/^--\w+:/, () => `--vary ${setting}:`));
}
