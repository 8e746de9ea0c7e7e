import { ATLANTIC_CITY, layoutOf, type Board } from '@freehold/engine';
import { isEnglish, list, plural, t, translator } from '@freehold/i18n';

interface OnBoard {
  readonly board: Board;
}

const VISITING = /visit|besuch|bezoek|besøg/i;

/** Translates the names and the cards of the built-in English boards, wherever they turn up. It knows no other words. */
export const translateStock = translator('board words');

/** What a square or a group is called: as its author has it, or if that is a stock name, in the player's language. */
export function nameOf({ name }: { readonly name: string }): string {
  return translateStock(name) ?? name;
}

/** The jail within a sentence, as in "goes to …": "jail", or the board's own name for it, less the part for visitors. */
export function jailName({ board }: OnBoard): string {
  const { jail } = layoutOf(board);
  const parts = jail === null ? [] : nameOf(board.squares[jail]).split(/\s*[/()]\s*|\s+[-–—]\s+/);
  const name = parts.find((part) => part && !VISITING.test(part))?.replace(/^in /i, '');
  const usual = t`jail`;
  return !name || /^(the )?jail$/i.test(name) || name.toLowerCase() === usual.toLowerCase() ? usual : name;
}

/** The jail before another noun, as in "the … fine", where an article of its own would be one too many. */
export function jailWord(cast: OnBoard): string {
  return withoutArticle(jailName(cast));
}

/** "1 jail card" or "2 jail cards". */
export function describeJailCards(cast: OnBoard, count: number): string {
  return t`${count} ${jailWord(cast)} ${plural(count, 'card', 'cards')}`;
}

/** The board's name for Go. */
export function goName({ board }: OnBoard): string {
  return nameOf(board.squares[0]);
}

/** The board's name for Free Parking. */
export function parkingName({ board }: OnBoard): string {
  const parking = board.squares.find(({ kind }) => kind === 'free-parking');
  return parking ? nameOf(parking) : t`Free Parking`;
}

/** "the next railroad" or "the next station"; where no one word for such a deed can be found, "the next of the Docks". */
export function describeNextDeed({ board }: OnBoard, kind: 'railroad' | 'utility'): string {
  const groups = layoutOf(board).groups.filter((group) => group.kind === kind);
  const names = groups.map((group) => withoutArticle(nameOf(group)));
  const usual = ATLANTIC_CITY.groups.filter(({ id }) => id === kind).map(nameOf);
  if (names.every((name) => usual.includes(name) || /^(railroads?|utility|utilities)$/i.test(name)))
    return kind === 'railroad' ? t`the next railroad` : t`the next utility`;
  const deeds = groups[0].squares.map((square) => board.squares[square].name);
  const singular = isEnglish() && names.length === 1 && singularOf(names[0], deeds);
  return singular ? t`the next ${singular}` : t`the next of the ${list(names)}`;
}

/** A group's name in the singular, if its deeds show it: "Stations" has a Marylebone Station, and "Bahnhöfe" a Südbahnhof. */
function singularOf(group: string, deeds: readonly string[]): string | null {
  const words = deeds.flatMap((name) => name.split(/\s+/));
  for (let length = group.length - 1; length >= Math.max(group.length - 2, 3); length--) {
    const stem = unaccented(group.slice(0, length));
    const ending = words.map((word) => word.slice(-length)).find((end) => unaccented(end) === stem);
    if (ending) return /s$/.test(group) ? ending.toLowerCase() : group[0] + ending.slice(1);
  }
  return null;
}

function unaccented(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function withoutArticle(name: string): string {
  return name.replace(/^(the|an?) (?=\S)/i, '');
}
