import { stateAfter, type Finding, type MissedTrade, type Review } from '@freehold/analysis';
import { foldRecord, type Command, type GameState, type Seat } from '@freehold/engine';
import { formatMove, formatPositionFile } from '@freehold/formats';
import { forkRecord, type Replay } from '@freehold/replay';
import { think } from '@freehold/table';
import type { Entry } from '../progress/entries.ts';
import { idOfMoment } from '../progress/games.ts';
import type { StoredPuzzle, Theme } from './stored.ts';

/** A decision to set again: what was played, what was better, and by how much. */
interface Slip {
  readonly step: number;
  readonly seat: Seat;
  readonly kind: Finding['kind'];
  readonly played: readonly Command[];
  readonly alternative: readonly Command[];
  readonly loss: number;
}

/** More from one game would be a chore, and a smaller loss is too fine a point to be asked about. */
const MOST_A_GAME = 8;
const LEAST_LOSS = 0.01;
/** A mistake is kept with the whole game up to it, which must not grow without limit. */
const LAST_STEP = 5000;

const THEME_OF: Readonly<Record<Finding['kind'], Theme>> = {
  purchase: 'buy',
  bid: 'bid',
  trade: 'trade',
  building: 'build',
  raising: 'raise',
  jail: 'jail',
  route: 'move',
  card: 'move',
};

/** The costliest errors of some players in a whole review, as entries that hold a puzzle each. */
export function mistakesIn(replay: Replay, review: Review, seats: readonly Seat[], at: number): Entry[] {
  return [...review.findings, ...review.missedTrades.map(asSlip)]
    .filter(
      (slip) =>
        seats.includes(slip.seat) &&
        slip.loss >= LEAST_LOSS &&
        slip.step <= LAST_STEP &&
        canBeAsked(replay, slip),
    )
    .sort((one, other) => other.loss - one.loss)
    .slice(0, MOST_A_GAME)
    .map((slip, place) => {
      const puzzle = puzzleOf(replay, review, slip);
      // The latest is set first, and that should be the costliest.
      return { type: 'mistake', id: puzzle.id, at: at - place, puzzle };
    });
}

function asSlip({ step, offer: { from: seat, to, give, get }, gain }: MissedTrade): Slip {
  return {
    step,
    seat,
    kind: 'trade',
    played: [],
    alternative: [{ type: 'offer', seat, to, give, get }],
    loss: gain,
  };
}

/** The player must be the one awaited, and an offer that is the answer must be one that the rival will take. */
function canBeAsked(replay: Replay, { step, seat, alternative: [first] }: Slip): boolean {
  const state = replay.stateAt(step - 1);
  if (state.wait?.seat !== seat) return false;
  if (first?.type !== 'offer') return true;
  const offered = stateAfter(state, [first]);
  const bot = state.players[first.to].bot ?? 'expert';
  return offered !== null && think({ bot, state: offered, seed: 0, muted: [] }).command.type === 'accept';
}

function puzzleOf(
  replay: Replay,
  review: Review,
  { step, seat, kind, played, alternative, loss }: Slip,
): StoredPuzzle {
  const record = forkRecord(replay, { step: step - 1, seat, luck: 'fresh', standIn: 'expert' }, 0);
  const state: GameState = foldRecord(record);
  const spelt = (commands: readonly Command[]): string[] =>
    commands.map((command) => formatMove(command, state));
  const chance = Math.min(Math.max(review.chances[step - 1][seat], loss), 1);
  return {
    id: idOfMoment(replay.record, state, seat),
    theme: state.wait?.to === 'offer' ? 'offer' : THEME_OF[kind],
    player: state.players[seat].name,
    position: JSON.parse(formatPositionFile(record, 'json')),
    answers: [
      { commands: spelt(alternative), chance, right: true },
      { commands: spelt(played), chance: chance - loss, right: false },
    ],
  };
}
