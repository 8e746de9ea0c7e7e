import type { Translation } from './language.ts';

/** A count inside a message, with its English forms. `#` stands for the number. */
export interface Plural {
  readonly count: number;
  readonly one: string;
  readonly other: string;
}

/** A hole of `t` or `say` whose words depend on a count: `plural(3, '# house', '# houses')`. */
export function plural(count: number, one: string, other: string): Plural {
  return { count, one, other };
}

/** Tells a count from the other things that fill a hole. */
export function isPlural(hole: unknown): hole is Plural {
  return typeof hole === 'object' && hole !== null && 'count' in hole;
}

/** A message: its English in ICU's notation, which is also its key in a catalogue, and the same as Lingui compiles it. */
export interface Message {
  readonly id: string;
  readonly english: Translation;
}

const quoted = (text: string): string => text.replace(/'(?=[{}']|$)/g, "''").replace(/[{}]+/g, "'$&'");
const tokensOf = (form: string): string[] => form.split(/(#)/).filter(Boolean);

/** The message of a template. The running program and the catalogue's extractor both go by this. */
export function messageOf(texts: readonly string[], holes: readonly unknown[]): Message {
  let id = quoted(texts[0]);
  const english: unknown[] = [texts[0]];
  holes.forEach((hole, place) => {
    const forms = isPlural(hole) ? `, plural, one {${quoted(hole.one)}} other {${quoted(hole.other)}}` : '';
    const cases = isPlural(hole) ? ['plural', { one: tokensOf(hole.one), other: tokensOf(hole.other) }] : [];
    id += `{${place}${forms}}${quoted(texts[place + 1])}`;
    english.push([`${place}`, ...cases], texts[place + 1]);
  });
  return { id, english: english.filter(Boolean) as Message['english'] };
}

/** The key of a message that is translated apart from others with the same English, as gettext writes it. */
export function inSense(id: string, sense?: string): string {
  return sense ? `${sense}\u0004${id}` : id;
}

/** A few characters that stand for a text, so that a browser is not sent English only to match it: 32 bits of FNV-1a. */
export function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
