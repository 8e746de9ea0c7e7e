import { fold } from '@freehold/formats';

/** A game as it is compared: its name, and the text of its record. */
export interface Game {
  readonly name: string | null;
  readonly text: string;
}

/**
 * For each game of a collection, the save that is the same game, played as far, further or less far. No save stands
 * for two of them, since a fork is the start of its original, and a collection that holds both means both.
 */
export function savesOf<Save extends Game>(
  games: readonly Game[],
  saves: readonly Save[],
): (Save | undefined)[] {
  const free = new Set(saves);
  const take = (fits: (save: Save) => boolean): Save | undefined => {
    const found = [...free].find(fits);
    if (found) free.delete(found);
    return found;
  };
  const equals = games.map(({ text }) => take((save) => save.text === text));
  return games.map((game, place) => equals[place] ?? take((save) => isOneLine(game, save)));
}

/** One record starts with the other, and they are not told apart by their names. A file's name loses some signs. */
function isOneLine(one: Game, other: Game): boolean {
  const areNamedApart = one.name !== null && other.name !== null && fold(one.name) !== fold(other.name);
  return !areNamedApart && (one.text.startsWith(other.text) || other.text.startsWith(one.text));
}
