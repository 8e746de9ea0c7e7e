import {
  ATLANTIC_CITY,
  BOARDS,
  isDeed,
  type Board,
  type Deed,
  type Group,
  type Square,
} from '@freehold/engine';
import { color } from '../board/board-shape.ts';
import { attempt } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { kindCalled } from './vocabulary.ts';

const STANDARD = ATLANTIC_CITY.groups;

/** Other names of the standard groups. */
const ALIASES: Readonly<Record<string, string>> = {
  skyblue: 'light-blue',
  paleblue: 'light-blue',
  cyan: 'light-blue',
  magenta: 'pink',
  navy: 'dark-blue',
  navyblue: 'dark-blue',
};

const OTHER_COLOURS: Readonly<Record<string, string>> = {
  blue: '#2b5cb8',
  purple: '#8250b5',
  darkpurple: '#55307d',
  violet: '#a374d5',
  lightgreen: '#93d37c',
  darkgreen: '#1c6b3f',
  teal: '#1f9a9a',
  turquoise: '#3ccbc0',
  maroon: '#822433',
  gold: '#d1a521',
  silver: '#b9bec6',
  grey: '#8a8f98',
  gray: '#8a8f98',
  black: '#26282c',
  white: '#f2f0ea',
};

/** Colours in Danish, and those in German that its built-in board lacks. */
const IN_ENGLISH: Readonly<Record<string, string>> = {
  brun: 'brown',
  lysebla: 'lightblue',
  lyserod: 'pink',
  rod: 'red',
  gul: 'yellow',
  gron: 'green',
  morkebla: 'darkblue',
  bla: 'blue',
  lilla: 'purple',
  gra: 'grey',
  hvid: 'white',
  sort: 'black',
  blau: 'blue',
  lila: 'purple',
  grau: 'grey',
  weiss: 'white',
  schwarz: 'black',
};

/** The colour that a cell names, in Danish or the language of any built-in board, or spells as `#d9529c`. */
function colourIn(cell: string): string | undefined {
  const folded = Object.hasOwn(IN_ENGLISH, fold(cell)) ? IN_ENGLISH[fold(cell)] : fold(cell);
  const spelt = attempt(() => color.read(cell, 'colour'));
  if (spelt.ok && (cell.startsWith('#') || cell.length === 6)) return spelt.value;
  if (Object.hasOwn(OTHER_COLOURS, folded)) return OTHER_COLOURS[folded];
  const named = [ATLANTIC_CITY, BOARDS.paris, BOARDS.madrid, BOARDS.germany].flatMap(({ groups }) => groups);
  return named.find(({ id, name }) => fold(name) === folded || id === ALIASES[folded])?.color;
}

/** The id of a deed's group. Railroads are one group, and so are utilities, unless the sheet parts them into several. */
function idOf(deed: Deed, deeds: readonly Deed[]): string {
  const folded = fold(deed.group);
  if (deed.kind !== 'street') {
    const groups = deeds.filter(({ kind }) => kind === deed.kind).map(({ group }) => group);
    const own = new Set(groups.filter((group) => group && kindCalled(group) !== deed.kind).map(fold));
    if (own.size < 2 || !own.has(folded)) return deed.kind;
  }
  const standard = STANDARD.find(({ id }) => fold(id) === folded || id === ALIASES[folded]);
  return standard?.id ?? (deeds.find(({ group }) => fold(group) === folded) as Deed).group;
}

/** Gives deeds the ids of their groups, and groups their names and colours. `colours` has a cell for each square. */
export function grouped(
  written: readonly Square[],
  colours: readonly string[],
): Pick<Board, 'groups' | 'squares'> {
  const deeds = written.filter(isDeed);
  const squares = written.map((square) =>
    isDeed(square) ? { ...square, group: idOf(square, deeds) } : square,
  );
  const idAt = squares.map((square) => (isDeed(square) ? square.group : ''));
  const ids = [...new Set([...STANDARD.map(({ id }) => id), ...idAt])].filter(
    (id) => id && idAt.includes(id),
  );
  const stated = ids.map((id) => {
    const standard = STANDARD.find((group) => group.id === id);
    const own = colours.find(
      (cell, index) => cell !== '' && idAt[index] === id && squares[index].kind === 'street',
    );
    return { id, name: standard?.name ?? id, color: colourIn(own ?? '') ?? standard?.color ?? colourIn(id) };
  });
  const palette = [...STANDARD.slice(0, -2).map((group) => group.color), ...Object.values(OTHER_COLOURS)];
  const spare = [...new Set(palette)].filter((each) => !stated.some((group) => group.color === each));
  const groups = stated.map((group, place): Group => ({
    ...group,
    color: group.color ?? spare.shift() ?? palette[place % palette.length],
  }));
  return { groups, squares: squares.map((square) => withoutSpareRents(square, idAt)) };
}

/** A sheet made from the standard one may list four rents where two railroads are left. */
function withoutSpareRents(square: Square, idAt: readonly string[]): Square {
  const size = idAt.filter((id) => isDeed(square) && id === square.group).length;
  if (square.kind === 'railroad') return { ...square, rents: square.rents.slice(0, size) };
  return square.kind === 'utility' ? { ...square, multipliers: square.multipliers.slice(0, size) } : square;
}
