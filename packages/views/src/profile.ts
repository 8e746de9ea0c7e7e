import { counted, plural, t } from '@freehold/i18n';
import { GAMES_TO_RANK, MOVE_MINUTES, type ProfileCard, type ProfileGame } from '@freehold/protocol';

/** What a profile is for, and how it is kept. */
export function describeProfiles(): string {
  return t`A profile keeps your games and a rating. There is no sign-up: this device keeps a secret key, and a link moves it to another.`;
}

/** Which games are rated. */
export function describeRatings(): string {
  return t`Only quick matches between profiles count, and the same opponent three times a day at most. Leaving is last place.`;
}

/** Who is in the table of ratings, for when nobody is. */
export function describeNoRatings(): string {
  return t`Nobody has played ${plural(GAMES_TO_RANK, '# rated game', '# rated games')} yet.`;
}

/** How far a profile has come. */
export function describeRatedGames({ ratedGames }: ProfileCard): string {
  const played = counted(ratedGames, '# rated game', '# rated games');
  return ratedGames < GAMES_TO_RANK ? t`${played}, of the ${GAMES_TO_RANK} that the table needs` : played;
}

/** A change of rating, with its sign. */
export function formatChange(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** How a game went for a profile. */
export function describePlace({ place, seats }: ProfileGame): string {
  if (place === null) return t`Unfinished`;
  return place === 1 ? t`Won` : t`Place ${place} of ${seats.length}`;
}

/** What goes with the link that moves a profile. */
export function describeMoveLink(): string {
  return t`Open it on your other device within ${plural(MOVE_MINUTES, '# minute', '# minutes')}. It works once, and this device then loses the profile. Keep it to yourself.`;
}

/** What to ask before a link's profile takes the place of the one that a device holds. */
export function describeReplacing(held: string, coming: string): string {
  return t`This device holds the profile ${held}. Taking ${coming} replaces it, and ${held} is lost for good unless you move it first.`;
}

/** What deleting a profile does. */
export function describeErasing(): string {
  return t`Its key, page and rating are erased for good. The games that it played keep the name on their seats.`;
}
