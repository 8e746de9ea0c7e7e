import type { Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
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
    t`There is no player called ${quoted(text.trim())}. ${suggestionFor(text, names)}`,
  );
}

/** Finds a player by name, whatever its case, accents, spacing and punctuation. */
export function matchPlayer(text: string, players: NamedPlayers): Parsed<Seat> {
  return attempt(() => readPlayer(text, players));
}

/** Rejects a name that the notation could not tell from a command, or from another player. */
export function assertName(name: string, otherNames: readonly string[]): void {
  const flaw = flawOf(name, otherNames);
  if (flaw) reject('bad-name', flaw);
}

function flawOf(name: string, otherNames: readonly string[]): string | undefined {
  const [shown, most] = [quoted(name), LIMITS.playerName];
  if (name.trim() === '') return t`A player needs a name.`;
  if (name.length > 2 * most || [...name].length > most)
    return t`The name ${shown} is too long: a name may have ${most} characters at most.`;
  if (hasControls(name)) return t`The name ${shown} holds a control character.`;
  if (name.includes(':'))
    return t`The name ${shown} holds a colon, which in a command marks the end of a name.`;
  if (/(^|\s)(give|get)(\s|$)/i.test(name))
    return t`The name ${shown} holds the word "give" or "get", which offers use.`;
  if (fold(name) === '') return t`The name ${shown} needs a letter or a digit.`;
  const twin = otherNames.find((other) => fold(other) === fold(name));
  if (twin === name) return t`The name ${shown} is already taken.`;
  return twin && t`The name ${shown} is too like ${quoted(twin)}.`;
}
