/** A run of words. Players, squares and money are marked, so that an app can colour them and isolate users' text. */
export type Part = Readonly<
  | { kind: 'text'; text: string }
  | { kind: 'money'; text: string }
  | { kind: 'player'; text: string; seat: number }
  | { kind: 'square'; text: string; square: number }
>;

/** A sentence or a label, in parts. */
export type Phrase = readonly Part[];

/** Words that need no translating, such as a name, as a phrase. */
export function asPhrase(words: Phrase | string | number): Phrase {
  if (typeof words === 'object') return words;
  return words === '' ? [] : [{ kind: 'text', text: String(words) }];
}

/** A phrase as plain words. */
export function textOf(phrase: Phrase): string {
  return phrase.map((part) => part.text).join('');
}

/** Whole sentences, one after another. Those that are missing are passed over. */
export function sentences(...all: readonly (Phrase | string | false | null | undefined)[]): Phrase {
  const present = all.flatMap((one) => (one && one.length > 0 ? [asPhrase(one)] : []));
  return present.flatMap((one, place) => (place === 0 ? one : [...asPhrase(' '), ...one]));
}
