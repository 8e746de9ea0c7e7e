import type { Board, SquareIndex } from '@freehold/engine';
import { attempt, reject, type Parsed } from '../problem.ts';
import { foldedWords } from '../text/fold.ts';
import { suggestionFor } from '../text/nearest.ts';
import { listed, quoted } from '../text/wording.ts';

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
  ['gdns', 'gardens'],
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

const spellings = new WeakMap<Board, Spelling[]>();

/** From the surest way to match to the loosest. The first that finds anything decides. */
const MATCHERS: readonly ((typed: Spelling, name: Spelling) => boolean)[] = [
  (typed, name) => typed.full === name.full,
  (typed, name) => typed.words.length > 0 && typed.shortWords.join('') === name.shortWords.join(''),
  (typed, name) => name.full.startsWith(typed.full) || startsWordByWord(typed, name),
];

function startsWordByWord(typed: Spelling, name: Spelling): boolean {
  if (typed.words.length === 0 || typed.words.length > name.words.length) return false;
  return typed.words.every(
    (word, place) => name.words[place].startsWith(word) || typed.shortWords[place] === name.shortWords[place],
  );
}

/** The squares that a name, or the start of one, could mean. */
function squaresCalled(text: string, board: Board): SquareIndex[] {
  const names = spellings.get(board) ?? board.squares.map(({ name }) => spell(name));
  spellings.set(board, names);
  const typed = spell(text);
  if (typed.full === '') return [];
  for (const matches of MATCHERS) {
    const found = [...names.keys()].filter((square) => matches(typed, names[square]));
    if (found.length > 0) return found;
  }
  return [];
}

/** The square that an index or a name stands for. */
export function readSquare(text: string, board: Board): SquareIndex {
  const { squares } = board;
  if (/^\s*-?\d+(\.0)?\s*$/.test(text)) {
    const index = Math.abs(Number(text));
    if (!text.includes('-') && index < squares.length) return index;
    const message = `There is no square ${quoted(text.trim())}: they run from 0 to ${squares.length - 1}.`;
    reject('unknown-name', message);
  }
  // Punctuation is ignored in names, but `$1` or `4.2` is not the start of 1st Avenue or 42nd Street.
  const found = /^[\d\s\p{P}\p{Sc}]*$/u.test(text) ? [] : squaresCalled(text, board);
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    const suggestion = suggestionFor(
      text,
      squares.map(({ name }) => name),
    );
    reject('unknown-name', `There is no square called ${quoted(text)}. ${suggestion}`);
  }
  const choices = found.slice(0, MOST_LISTED).map((square) => `${squares[square].name} (${square})`);
  if (found.length > MOST_LISTED) choices.push(`${found.length - MOST_LISTED} more`);
  return reject('ambiguous-name', `${quoted(text)} could be ${listed(choices, 'or')}.`);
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
