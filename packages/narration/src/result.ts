import type { EndReason, Note, Result } from '@freehold/engine';
import { plural, say, t, type Phrase } from '@freehold/i18n';
import { describeBot } from './bots.ts';
import { player, players, type Cast } from './phrase.ts';

/** Why a game ended, as a sentence. */
export const END_REASONS: Readonly<Record<EndReason, string>> = {
  'last-player': t`Everyone else is bankrupt.`,
  agreement: t`The players agreed to stop.`,
  'round-limit': t`The last round has been played.`,
  'bankruptcy-limit': t`The limit on bankruptcies has been reached.`,
};

/** The headline of a finished game: "Ada wins". */
export function describeWinners(cast: Cast, { winners }: Result): Phrase {
  if (winners.length === 0) return say`Game over`;
  return say`${players(cast, winners)} ${plural(winners.length, 'wins', 'share the win')}`;
}

/** Who won and why the game ended. */
export function describeEnding(cast: Cast, result: Result): Phrase {
  return say`${describeWinners(cast, result)}. ${END_REASONS[result.reason]}`;
}

/** A note of a record, as a sentence. */
export function describeNote(cast: Cast, note: Note): Phrase {
  switch (note.note) {
    case 'seat-changed':
      return note.bot === null
        ? say`${player(cast, note.seat)} is now played by a person.`
        : say`${player(cast, note.seat)} is now played by the computer (${describeBot(note.bot)}).`;
    case 'round-limit-set':
      return note.maxRounds === null
        ? say`The round limit is lifted.`
        : say`The game will end after round ${note.maxRounds}.`;
    case 'seed-revealed':
      return say`The seed of the dice is revealed.`;
  }
}
