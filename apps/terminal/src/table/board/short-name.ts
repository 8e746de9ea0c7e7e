import { isDeed, type Square } from '@freehold/engine';
import { NICKNAMES, partsOfWord, tellingPart } from '@freehold/formats';
import { isEnglish } from '@freehold/i18n';
import { nameOf } from '@freehold/narration';
import { wrapped, type Size } from '../../kit/text/block.ts';
import { cellsIn, isNarrow, sliceCells } from '../../kit/text/cells.ts';
import { line, unstyled } from '../../kit/text/line.ts';

/* eslint-disable no-restricted-syntax -- these shorten the names of streets, which are not translated */
const ABBREVIATIONS: Record<string, string> = {
  Avenue: 'Ave',
  Street: 'St',
  Road: 'Rd',
  Place: 'Pl',
  Square: 'Sq',
  Gardens: 'Gdn',
  Railroad: 'RR',
  Station: 'Stn',
  Company: 'Co',
  Straße: 'Str',
};
/* eslint-enable no-restricted-syntax */

/** Words that tell nothing of a square, as in Caisse de Communauté. A deed keeps them, so that what is shown can be typed. */
const PARTICLE = /^(de|del|des|du|do|da|sur|sobre|le|la|el|en|ins|para|a)$/;

const known = new WeakMap<Square, Map<string, string[]>>();

/** A square's name in the rows of a tile: whole if it fits, then abbreviated, then with its words cut short. */
export function shortName(square: Square, room: Size): string[] {
  const bySize = known.get(square) ?? new Map<string, string[]>();
  const key = `${room.width}x${room.height}`;
  const rows = bySize.get(key) ?? shorten(square, room);
  known.set(square, bySize.set(key, rows));
  return rows;
}

function shorten(square: Square, { width, height }: Size): string[] {
  const whole = unstyled(line(nameOf(square)));
  const words = tellingPart(whole.split(' / ')[0])
    .replace(/^(The|Bahnhof|Ferrovia|Cia\.) |[.,]/g, '')
    .replace(/ & /g, '&')
    .split(' ')
    .filter((word, index) => index === 0 || isDeed(square) || !PARTICLE.test(word));
  const abbreviated = words.map((word) => (Object.hasOwn(ABBREVIATIONS, word) ? ABBREVIATIONS[word] : word));
  const bare = words.filter((word, index) => index === 0 || word === abbreviated[index]);
  const [start, ending] = words.length === 1 ? partsOfWord(words[0]) : [];
  const compound = ending ? [`${start}- ${ending}`, start + ending.slice(0, 3)] : [];
  const rowsOf = (text: string): string[] => wrapped(text, width).map(unstyled);
  const fits = (text: string): boolean =>
    text.split(' ').every((word) => cellsIn(word) <= width) && rowsOf(text).length <= height;

  const best = [
    whole,
    abbreviated.join(' '),
    bare.join(' '),
    ...compound,
    ...nicknamesOf({ name: whole, kind: square.kind }),
  ].find(fits);
  if (best !== undefined) return rowsOf(best);
  const cut = (text: string): string =>
    width < (height > 1 ? 6 : 10) || cellsIn(text) <= width
      ? sliceCells(text, 0, width).trimEnd()
      : `${sliceCells(text, 0, width - 1).trimEnd()}.`;
  if (height === 1) return [cut(bare.join(width < 6 ? '' : ' '))];
  const halves = bare.length === 1 && width > 4 && width < 8 && hyphenated(bare[0], width);
  return halves || rowsOf(abbreviated.map(cut).join(' ')).slice(0, height);
}

/** A kind's nicknames are in the standard board's words, so a square with a name of its own has none. */
function nicknamesOf({ name, kind }: Pick<Square, 'name' | 'kind'>): readonly string[] {
  const nicknames = (NICKNAMES[kind] ?? []).slice(0, isEnglish() ? undefined : 1);
  return kind === 'chance' || ` ${name} `.includes(` ${nicknames[0]} `) ? nicknames : [];
}

/** A word over two rows, broken as late as it can be before a consonant that starts a syllable; `null` if it cannot be. */
function hyphenated(word: string, width: number): string[] | null {
  const breaks = [...word.matchAll(/(?<=[a-z]{2})(?=[^aeiouyh][aeiouy][a-z])/gi)].map(({ index }) => index);
  const at = breaks.findLast((place) => place < width && word.length - place <= width);
  return at === undefined || !isNarrow(word) ? null : [`${word.slice(0, at)}-`, word.slice(at)];
}
