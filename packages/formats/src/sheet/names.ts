import { ATLANTIC_CITY, type Board } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { reject, type Problem } from '../problem.ts';
import { quoted } from '../text/wording.ts';
import type { SheetHeadings } from './columns.ts';
import type { Row } from './rows.ts';
import { optionsIn, signIn, type Setting } from './settings.ts';
import { withStandardCards } from './standard-cards.ts';
import { countsRows } from './table.ts';
import { columnCalled, kindByName } from './vocabulary.ts';

/** One name, and the line that it is on. */
export interface Named {
  readonly line: number;
  readonly name: string;
}

const STANDARD = ATLANTIC_CITY;
const SIZE = STANDARD.squares.length;

function isHeading(cell: string): boolean {
  return ['name', 'square'].includes(columnCalled(cell) ?? '');
}

/** The names in a sheet that holds nothing else but a title, a heading or the numbers of its rows; otherwise `null`. */
export function namesIn(rows: readonly Row[]): Named[] | null {
  const filled = rows.map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) }));
  const body = filled.slice(-SIZE).filter(({ cells }, place) => place > 0 || /^\d/.test(cells[0]));
  const numbers = body.map(({ cells }) => /^\d+(?=$|[.)] )/.exec(cells[0])?.[0] ?? '');
  const isNumbered = numbers.every(Boolean) && countsRows(numbers);
  const named = filled.map(({ line, cells }) => {
    const [first, ...rest] = cells;
    const bare = isNumbered ? [first.replace(/^\d+($|[.)] )/, ''), ...rest].filter(Boolean) : cells;
    return { line, name: bare.find(isHeading) ?? bare.join(' '), isAlone: bare.length === 1 };
  });
  const isList = named.slice(-Math.max(body.length, 1)).every(({ isAlone }) => isAlone);
  return isList ? named : null;
}

/** How many names show that they stand on the right square: `Jail` on the jail, or one name on each Chance. */
function fitOf(names: readonly Named[]): number {
  return STANDARD.squares.filter(({ kind, name: standard }, index) => {
    const twin = STANDARD.squares.findIndex(({ name }) => name === standard);
    return kindByName(names[index].name) === kind || (twin < index && names[twin].name === names[index].name);
  }).length;
}

/** A list of names without its title and heading. `warn` is told if the first line was only guessed to be one. */
export function withoutHeading(
  all: readonly Named[],
  told: SheetHeadings,
  warn: (warning: Problem) => void,
): readonly Named[] {
  const top = all.slice(0, Math.max(all.length - SIZE, 1));
  const heading = top.findLastIndex(({ name }) => Object.hasOwn(told, name) || isHeading(name));
  if (heading >= 0 || all.length <= SIZE) return all.slice(heading + 1);
  const names = all.slice(-SIZE);
  const gain = fitOf(names) - fitOf(all);
  const title = top[top.length - 1];
  const standsApart = names[0].line - title.line > names[1].line - names[0].line;
  if (gain < 0 || (gain === 0 && !standsApart && top.length > 1)) return all;
  if (!standsApart && kindByName(names[0].name) !== 'go') {
    const message = t`${quoted(title.name)} is taken for a title, since ${SIZE} names follow it.`;
    warn({ code: 'assumed', line: title.line, message });
  }
  return names;
}

/** The standard board under other names. */
export function renamedBoard(names: readonly Named[], settings: readonly Setting[]): Board {
  if (names.length !== SIZE) {
    const message = t`A column of names renames the standard board, so it needs ${SIZE}, from Go on. This one has ${plural(names.length, '# name', '# names')}. A board of another size needs kinds, prices and rents too.`;
    reject('unworkable-board', message, { line: names.at(-1)?.line });
  }
  const squares = STANDARD.squares.map((square, index) => ({ ...square, name: names[index].name }));
  const currency = signIn(settings) ?? STANDARD.currency;
  return withStandardCards({
    ...STANDARD,
    name: 'custom',
    currency,
    options: optionsIn(settings, { currency }),
    squares,
  });
}
