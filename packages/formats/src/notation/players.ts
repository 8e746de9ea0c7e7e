import type { Seat } from '@freehold/engine';
import { LIMITS } from '../limits.ts';
import { attempt, reject, type Parsed } from '../problem.ts';
import { fold, hasControls } from '../text/fold.ts';
import { suggestionFor } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';

/** The players of a state or of a position. */
export type NamedPlayers = readonly { readonly name: string }[];

/** The seat of the player with a name. */
export function readPlayer(text: string, players: NamedPlayers): Seat {
  const exact = players.findIndex(({ name }) => name === text);
  if (exact >= 0) return exact;
  const typed = fold(text);
  const seat = players.findIndex(({ name }) => fold(name) === typed);
  if (seat >= 0) return seat;
  const names = players.map(({ name }) => name);
  return reject(
    'unknown-name',
    `There is no player called ${quoted(text.trim())}. ${suggestionFor(text, names)}`,
  );
}

/** Finds a player by name, whatever its case, accents, spacing and punctuation. */
export function matchPlayer(text: string, players: NamedPlayers): Parsed<Seat> {
  return attempt(() => readPlayer(text, players));
}

/** Rejects a name that the notation could not tell from a command, or from another player. */
export function assertName(name: string, otherNames: readonly string[]): void {
  const refuse = (reason: string): never => reject('bad-name', `The name ${quoted(name)} ${reason}.`);
  if (name.trim() === '') reject('bad-name', 'A player needs a name.');
  if (name.length > 2 * LIMITS.playerName || [...name].length > LIMITS.playerName) {
    refuse(`is too long: a name may have ${LIMITS.playerName} characters at most`);
  }
  if (hasControls(name)) refuse('holds a control character');
  if (name.includes(':')) refuse('holds a colon, which in a command marks the end of a name');
  if (/(^|\s)(give|get)(\s|$)/i.test(name)) refuse('holds the word "give" or "get", which offers use');
  if (fold(name) === '') refuse('needs a letter or a digit');
  const twin = otherNames.find((other) => fold(other) === fold(name));
  if (twin !== undefined) refuse(twin === name ? 'is already taken' : `is too like ${quoted(twin)}`);
}
