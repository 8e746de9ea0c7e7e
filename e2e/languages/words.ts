import { BOARDS, factsOf, type GameRecord } from '@freehold/engine';
import { ownNameOf } from '@freehold/i18n';
import { inSense } from '@freehold/i18n/message';
import { readEnglish, readLanguage, translatedCodes } from '@freehold/languages';

/** Their messages quote the notation or the keys of files, which would let that English pass. */
const QUOTING = /\/(plain|keywords|formats|cli)\/|room-keywords|order-keywords/;

/** What a test knows of a language. */
export interface Words {
  /** The translation of a message with no holes. */
  of(english: string, sense?: string): string;
  /** The words of some text that are not the language's, nor a street's or a player's name. */
  foreignIn(text: string): string[];
  /** The words of a terminal's screen that end in an ellipsis which no message has. */
  cutIn(screen: string): string[];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words of a language, read from its file. */
export function wordsOf(code: string): Words {
  const { items } = readLanguage(code);
  const of: Words['of'] = (english, sense) => items.get(inSense(english, sense))?.text ?? '';
  const translations = [...readEnglish()]
    .filter(
      ([, { files, sense }]) => sense ?? files.some((file) => !QUOTING.test(file) || /examples/.test(file)),
    )
    .map(([key]) => (items.get(key)?.text ?? '').replace(/, (plural|select),|\b(one|other) \{|\{\w+/g, ' '));
  const own = BOARDS[of('atlantic-city', 'the built-in board that a new game offers first') as 'london'];
  const places = own.squares.filter(
    ({ kind }) => own.name !== 'atlantic-city' || /street|railroad/.test(kind),
  );
  const ago = new Intl.RelativeTimeFormat(code, { numeric: 'auto' });
  const known = new Set(
    [
      ...translations,
      ...places.map(({ name }) => name),
      ...['en', ...translatedCodes()].map(ownNameOf),
      ...[1, 2].map((count) => ago.format(-count, 'minute')),
    ].flatMap(wordsIn),
  );
  const all = [...known].join(' ');
  // Where room is short, a name is cut or broken in two.
  const names = own.squares.map(({ name }) =>
    (of(name, 'board words') || name).toLowerCase().replace(/\P{L}/gu, ''),
  );
  const isCut = (word: string): boolean => word === 'gdn' || names.some((name) => name.includes(word));
  const isKnown = (word: string): boolean =>
    known.has(word) || isCut(word) || (word.length > 7 && all.includes(word));
  return {
    of,
    cutIn: (screen) =>
      (screen.match(/[^\s│]+ ?…/g) ?? []).filter(
        (end) => !translations.some((one) => one.toLowerCase().includes(end.toLowerCase())),
      ),
    foreignIn: (text) =>
      [...new Set(wordsIn(text.replaceAll('\u00ad', '')))].filter((word) => !isKnown(word)),
  };
}

/** A game that is soon over for Ada, once she has given her cash away and declines every deed. */
export function shortGame(words: Words): object {
  return {
    board: words.of('atlantic-city', 'the built-in board that a new game offers first'),
    seed: 33,
    turn: 'Ada',
    options: { dealtDeeds: 3, freeDeeds: true, salary: 10, maxRounds: 5, endAfterBankruptcies: 1 },
    players: ['Ada', { name: 'Bo', bot: 'steady' }, { name: 'Cy', bot: 'steady' }],
  };
}

/** The facts that the game must hold, to have shown its words. */
export const MOMENTS = ['offer-accepted', 'auction-closed', 'debt-opened', 'card-drawn', 'game-ended'];

/** The types of a game's facts. */
export function factTypesOf(record: GameRecord): string[] {
  return factsOf(record).map(({ type }) => type);
}
