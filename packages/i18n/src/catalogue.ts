import { setupI18n, type Messages } from '@lingui/core';
import { isPlural, messageOf, plural, type Message, type Plural } from './message.ts';
import { asPhrase, textOf, type Phrase } from './phrase.ts';

type Hole = Phrase | string | number | Plural;

/** English needs no catalogue, since every message is written in it where it is used. */
const i18n = setupI18n({ locale: 'en-GB', messages: { 'en-GB': {} } });
const known = new WeakMap<TemplateStringsArray, Message>();

/** Lingui fills a message with text alone, so a hole is given a private character, and its parts are put there afterwards. */
const FIRST_MARK = 0xe000;
const MARKS = /([\ue000-\ue0ff])/;

/** Chooses the language, with its compiled catalogue. Modules keep words in constants, so it comes before they are loaded. */
export function useLanguage(locale: string, messages: Messages): void {
  i18n.loadAndActivate({ locale, messages });
}

/** The locale of the language in use. */
export function locale(): string {
  return i18n.locale;
}

/** A whole sentence or label, in the player's language, with the parts in its holes kept marked. */
export function say(texts: TemplateStringsArray, ...holes: Hole[]): Phrase {
  const message = known.get(texts) ?? messageOf(texts, holes);
  known.set(texts, message);
  return fill(message, holes);
}

/** The same as `say`, as plain text. */
export function t(texts: TemplateStringsArray, ...holes: Hole[]): string {
  return textOf(say(texts, ...holes));
}

/** A count that stands by itself: `counted(3, '# house', '# houses')`. In a sentence, use `plural`. */
export function counted(count: number, one: string, other: string): string {
  const holes = [plural(count, one, other)];
  return textOf(fill(messageOf(['', ''], holes), holes));
}

/** English that arrives as data, such as the chart's descriptions or a server's answer, in the player's language. */
export function translated(english: string): string {
  const { id } = messageOf([english], []);
  return Object.hasOwn(i18n.messages, id) ? i18n._(id) : english;
}

function fill({ id, english }: Message, holes: readonly Hole[]): Phrase {
  const values = holes.map((hole, place) =>
    isPlural(hole) ? hole.count : String.fromCharCode(FIRST_MARK + place),
  );
  const pieces = i18n._(id, values as never, { message: english as string }).split(MARKS);
  const filling = (mark: string): Phrase => asPhrase(holes[mark.charCodeAt(0) - FIRST_MARK] as Phrase);
  return pieces.flatMap((text, place) => {
    if (place % 2) return filling(text);
    // The point of `kr.` ends its sentence too.
    const isEnded = place > 0 && text.startsWith('.') && textOf(filling(pieces[place - 1])).endsWith('.');
    return asPhrase(isEnded ? text.slice(1) : text);
  });
}
