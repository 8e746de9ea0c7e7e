import type { Board, Square, SquareIndex } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { attempt, reject, type Parsed } from '../problem.ts';
import { fold, foldedWords } from '../text/fold.ts';
import { suggestionFor } from '../text/nearest.ts';
import { anyOf, quoted } from '../text/wording.ts';
import { tellingPart } from './name-parts.ts';

/** Each word with its usual short forms, the one that all are compared as first. */
const SAME_WORDS = [
  ['ave', 'av', 'avenue'],
  ['st', 'street', 'saint', 'str'],
  ['rr', 'railroad', 'railway'],
  ['rd', 'road'],
  ['pl', 'place'],
  ['sq', 'square'],
  ['stn', 'sta', 'station'],
  ['ln', 'lane'],
  ['co', 'company'],
  ['gdns', 'gdn', 'gardens'],
  ['blvd', 'boulevard'],
  ['dr', 'drive'],
  ['ct', 'court'],
  ['ter', 'terrace'],
  ['mt', 'mount'],
  ['n', 'north'],
  ['s', 'south'],
  ['e', 'east'],
  ['w', 'west'],
  ['ny', 'newyork'],
  ['', 'and', 'the'],
];
const SHORT_FORMS = new Map(SAME_WORDS.flatMap((words) => words.map((word) => [word, words[0]])));
const MOST_LISTED = 6;

/** What a square that is no deed may be called, whatever its name, the longest first. */
export const NICKNAMES: Readonly<Partial<Record<Square['kind'], readonly string[]>>> = {
  go: ['Go'],
  jail: ['Jail', 'Jl'],
  'go-to-jail': ['To Jail', 'To Jl'],
  'free-parking': ['Parking', 'Free Park', 'Free', 'P'],
  chance: ['?'],
  chest: ['Chest', 'CC'],
  tax: ['Tax'],
};

/** A name spelt out, and with its words shortened. */
interface Spelling {
  readonly full: string;
  readonly words: readonly string[];
  readonly shortWords: readonly string[];
}

function spell(name: string): Spelling {
  const words = foldedWords(name.replace(/\br\. ?r\b/gi, 'rr'));
  const kept = words.filter((word) => SHORT_FORMS.get(word) !== '');
  return { full: words.join(''), words: kept, shortWords: kept.map((word) => SHORT_FORMS.get(word) ?? word) };
}

type Name = Spelling & { readonly nicknames: readonly string[]; readonly telling: Spelling };

const spellings = new WeakMap<Board, Name[]>();

/** From the surest way to match to the loosest. The first that finds anything decides. */
const MATCHERS: readonly ((typed: Spelling, name: Name) => boolean)[] = [
  (typed, name) => typed.full === name.full,
  (typed, name) => typed.words.length > 0 && typed.shortWords.join('') === name.shortWords.join(''),
  (typed, name) => typed.words.length > 1 && startsWordByWord(typed, name) && endsOnAWord(typed, name),
  (typed, name) => name.full.startsWith(typed.full) || startsWordByWord(typed, name),
  (typed, name) => name.nicknames.includes(typed.full),
  (typed, name) =>
    typed.words.length > 0 && (name.words.join('').startsWith(typed.full) || holds(name, typed)),
  (typed, { telling }) => telling.full.startsWith(typed.full) || startsWordByWord(typed, telling),
];

function startsWordByWord(typed: Spelling, name: Spelling): boolean {
  if (typed.words.length === 0 || typed.words.length > name.words.length) return false;
  return typed.words.every(
    (word, place) => name.words[place].startsWith(word) || typed.shortWords[place] === name.shortWords[place],
  );
}

/** So `B&O` is not the start of Boardwalk, nor `Mar St` of Marylebone Station. */
function endsOnAWord({ shortWords }: Spelling, name: Spelling): boolean {
  return shortWords.at(-1) === name.shortWords[shortWords.length - 1];
}

/** Whether a name has each of some words, as `Jail / Just Visiting` has `Just Visiting`. */
function holds(name: Spelling, typed: Spelling): boolean {
  return typed.shortWords.every((word) => name.shortWords.includes(word));
}

/** The squares that a name, or the start of one, could mean. */
function squaresCalled(text: string, board: Board): SquareIndex[] {
  const names =
    spellings.get(board) ??
    board.squares.map(({ name, kind }) => ({
      ...spell(name),
      nicknames: NICKNAMES[kind]?.map(fold) ?? [],
      telling: spell(tellingPart(name)),
    }));
  spellings.set(board, names);
  const typed = spell(text);
  if (typed.full === '') return [];
  for (const matches of MATCHERS) {
    const found = [...names.keys()].filter((square) => matches(typed, names[square]));
    if (found.length > 0) return found;
  }
  return [];
}

/** The squares that a text could mean: by index, by name, or by both, as in `Chance (22)`. */
export function findSquares(text: string, board: Board): SquareIndex[] {
  if (/^\s*\d+(\.0)?\s*$/.test(text)) return Number(text) < board.squares.length ? [Number(text)] : [];
  if (text.trim() === '?') return board.squares.flatMap(({ kind }, one) => (kind === 'chance' ? [one] : []));
  // Punctuation is ignored in names, but `$1` or `4.2` is not the start of 1st Avenue or 42nd Street.
  if (/^[\d\s\p{P}\p{Sc}]*$/u.test(text)) return [];
  const found = squaresCalled(text, board);
  const [, name, index] = /^(.+)\((\d+)\)$/.exec(text.trim()) ?? [];
  return found.length > 0 || !name
    ? found
    : squaresCalled(name, board).filter((one) => one === Number(index));
}

/** The square that an index or a name stands for. */
export function readSquare(text: string, board: Board): SquareIndex {
  const { squares } = board;
  const found = findSquares(text, board);
  if (found.length === 1) return found[0];
  if (/^\s*-?\d+(\.0)?\s*$/.test(text)) {
    const message = t`There is no square ${quoted(text.trim())}: they run from 0 to ${squares.length - 1}.`;
    reject('unknown-name', message);
  }
  if (found.length === 0) {
    const names = squares.map(({ name }) => name);
    reject('unknown-name', t`There is no square called ${quoted(text)}. ${suggestionFor(text, names)}`);
  }
  const choices = found.slice(0, MOST_LISTED).map((square) => `${squares[square].name} (${square})`);
  if (found.length > MOST_LISTED) choices.push(t`${found.length - MOST_LISTED} more`);
  return reject('ambiguous-name', t`${quoted(text)} could be ${anyOf(choices)}.`);
}

/** Finds a square by its index, its name, an abbreviation of that, or any unambiguous start. */
export function matchSquare(text: string, board: Board): Parsed<SquareIndex> {
  return attempt(() => readSquare(text, board));
}

/** A square's name if that reads back as the square wherever a square may stand, and else its index. */
export function squareLabel(square: SquareIndex, board: Board): string {
  const name = board.squares[square]?.name;
  if (name === undefined || /[+:\p{Sc}]|\b(give|get|cards?)\b|^\d|\d$/iu.test(name)) return String(square);
  const found = squaresCalled(name, board);
  return found.length === 1 && found[0] === square ? name : String(square);
}
