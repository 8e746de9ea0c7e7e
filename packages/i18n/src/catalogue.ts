import { setupI18n } from '@lingui/core';
import { ENGLISH, type Language, type Translation } from './language.ts';
import { inSense, isPlural, messageOf, plural, type Message, type Plural } from './message.ts';
import { asPhrase, textOf, type Phrase } from './phrase.ts';

type Hole = Phrase | string | number | Plural;

/** A template's texts. The web app's build for another language puts the translation in their place. */
type Template = TemplateStringsArray | Translation;

let language = ENGLISH;
const lingui = setupI18n({ locale: language.locale, messages: { [language.locale]: {} } });
const known = new WeakMap<TemplateStringsArray, Message>();

/** Lingui fills a message with text alone, so a hole is given a private character, and its parts are put there afterwards. */
const FIRST_MARK = 0xe000;
const MARKS = /([\ue000-\ue0ff])/;

/** Chooses the language. Modules keep words in constants, so it comes before they are loaded. */
export function useLanguage(chosen: Language): void {
  language = chosen;
  lingui.loadAndActivate({ locale: chosen.locale, messages: {} });
}

/** The language in use. */
export function currentLanguage(): Language {
  return language;
}

/** The locale of the language in use. */
export function locale(): string {
  return language.locale;
}

/** A whole sentence or label, in the player's language, with the parts in its holes kept marked. */
export function say(texts: Template, ...holes: Hole[]): Phrase {
  return fill(translationOf(texts, holes), holes);
}

/** The same as `say`, as plain text. */
export function t(texts: Template, ...holes: Hole[]): string {
  return textOf(say(texts, ...holes));
}

/** `t` for English that has another meaning elsewhere, and so is translated apart: ``meaning('noun')`trade` ``. */
export function meaning(sense: string): typeof t {
  return (texts, ...holes) => textOf(sayMeaning(sense)(texts, ...holes));
}

/** The same for `say`. */
export function sayMeaning(sense: string): typeof say {
  return (texts, ...holes) => fill(translationOf(texts, holes, sense), holes);
}

/** A count that stands by itself: `counted(3, '# house', '# houses')`. In a sentence, use `plural`. */
export function counted(count: number, one: string | Translation, other = ''): string {
  if (typeof one !== 'string') return t(one, count);
  const { id, english } = messageOf(['', ''], [plural(count, one, other)]);
  return t(language.messages[id] ?? english, count);
}

/** A translation with values, which are numbered or named, in its holes. */
export function format(translation: Translation, values: object): string {
  return lingui._('', values as never, { message: translation as never });
}

function translationOf(texts: Template, holes: readonly Hole[], sense?: string): Translation {
  if (!('raw' in texts)) return texts;
  const message = known.get(texts) ?? messageOf(texts, holes);
  known.set(texts, message);
  const id = inSense(message.id, sense);
  return Object.hasOwn(language.messages, id) ? language.messages[id] : message.english;
}

/** A number or a single word goes in as it is, so that a translation can choose its wording by it. */
function valueOf(hole: Hole, place: number): string | number {
  if (isPlural(hole)) return hole.count;
  const isPlain = typeof hole === 'number' || (typeof hole === 'string' && /^\p{L}+$/u.test(hole));
  return isPlain && !(hole in Object.prototype) ? hole : String.fromCharCode(FIRST_MARK + place);
}

function fill(translation: Translation, holes: readonly Hole[]): Phrase {
  const pieces = format(translation, holes.map(valueOf)).split(MARKS);
  const filling = (mark: string): Phrase => asPhrase(holes[mark.charCodeAt(0) - FIRST_MARK] as Phrase);
  return pieces.flatMap((text, place) => {
    if (place % 2) return filling(text);
    // The point of `kr.` ends its sentence too.
    const isEnded = place > 0 && text.startsWith('.') && textOf(filling(pieces[place - 1])).endsWith('.');
    return asPhrase(isEnded ? text.slice(1) : text);
  });
}
