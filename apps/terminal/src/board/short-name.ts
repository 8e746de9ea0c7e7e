import type { Square } from '@freehold/engine';
import { wrapped, type Size } from '../text/block.ts';
import { cellsIn, sliceCells } from '../text/cells.ts';
import { line, textOf } from '../text/line.ts';

/** What a square that is no deed is called where its own name has no room, the longest first. */
const NICKNAMES: Partial<Record<Square['kind'], readonly string[]>> = {
  go: ['Go'],
  jail: ['Jail', 'Jl'],
  'go-to-jail': ['To Jail', 'To Jl'],
  'free-parking': ['Parking', 'Free', 'P'],
  chance: ['?'],
  chest: ['Chest', 'CC'],
  tax: ['Tax'],
};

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
};

const known = new WeakMap<Square, Map<string, string[]>>();

/** A square's name in the rows of a tile: whole if it fits, then abbreviated, then with its words cut short. */
export function shortName(square: Square, room: Size): string[] {
  const bySize = known.get(square) ?? new Map<string, string[]>();
  const key = `${room.width}x${room.height}`;
  const rows = bySize.get(key) ?? shorten(square, room);
  known.set(square, bySize.set(key, rows));
  return rows;
}

function shorten({ name, kind }: Square, { width, height }: Size): string[] {
  const whole = textOf(line(name));
  const words = whole
    .replace(/^The |[.,]/g, '')
    .replace(/ & /g, '&')
    .split(' ');
  const abbreviated = words.map((word) => (Object.hasOwn(ABBREVIATIONS, word) ? ABBREVIATIONS[word] : word));
  const bare = words.filter((word, index) => index === 0 || word === abbreviated[index]);
  const rowsOf = (text: string): string[] => wrapped(text, width).map(textOf);
  const fits = (text: string): boolean =>
    text.split(' ').every((word) => cellsIn(word) <= width) && rowsOf(text).length <= height;

  const best = [whole, abbreviated.join(' '), bare.join(' '), ...(NICKNAMES[kind] ?? [])].find(fits);
  if (best !== undefined) return rowsOf(best);
  if (height === 1) return [sliceCells(bare.join(width < 6 ? '' : ' '), 0, width).trimEnd()];
  return rowsOf(abbreviated.map((word) => sliceCells(word, 0, width)).join(' ')).slice(0, height);
}
