import type { Review } from '@freehold/analysis';
import type { Seat } from '@freehold/engine';
import { t, type Phrase } from '@freehold/i18n';
import {
  describeFinding,
  describeMissedTrade,
  describeTurningPoint,
  type FindingWords,
  type Verdict,
} from '@freehold/narration';
import type { Replay } from '@freehold/replay';
import type { WorthPoint } from './worth.ts';

/** A finding or a missed trade, with its words and its round. */
export interface ToldFinding extends FindingWords {
  readonly verdict: Verdict;
  readonly seat: Seat;
  /** Its first step and its last. */
  readonly step: number;
  readonly lastStep: number;
  readonly round: number;
  /** The step after which the decision was open: where to look at it, and where to try it again from. */
  readonly from: number;
}

/** A turning point with its words and its round. */
export interface ToldTurningPoint {
  readonly step: number;
  readonly round: number;
  readonly phrase: Phrase;
}

/** The decisions of some players, as a review lists them. Each list has the greatest first. */
export interface DecisionsView {
  readonly costliest: readonly ToldFinding[];
  readonly missed: readonly ToldFinding[];
  readonly praised: readonly ToldFinding[];
  /** Those that cost less than the costliest. */
  readonly others: readonly ToldFinding[];
  /** What to say when nothing is listed as costly. */
  readonly nothing: string;
}

/** Whose decisions a review shows. */
export interface Subject {
  readonly label: string;
  readonly seats: readonly Seat[];
}

const COSTLIEST = 3;

/** Why a game cannot be reviewed, as a sentence; `null` if it can. */
export function whyNoReview(replay: Replay): string | null {
  const { rules, result } = replay.stateAt(replay.lastStep);
  if (!rules.money) return t`Nobody wins a game without money, so there is nothing to review.`;
  const isOnline = 'seedHash' in replay.record.header.luck;
  return isOnline && !result ? t`An online game can be reviewed once it is over.` : null;
}

/** Those whose decisions can be shown: first the people who played, then each player, then everyone. */
export function subjectsOf(replay: Replay): Subject[] {
  const { players } = replay.stateAt(replay.lastStep);
  const everyone = { label: t`Everyone`, seats: [...players.keys()] };
  const each = players.map(({ name }, seat) => ({ label: name, seats: [seat] }));
  const people =
    [players, replay.record.header.position.players]
      .map((seated) => everyone.seats.filter((seat) => seated[seat].bot === null))
      .find((seats) => seats.length > 0) ?? everyone.seats;
  if (people.length === players.length) return [everyone, ...each];
  const first = people.length === 1 ? each[people[0]] : { label: t`The people`, seats: people };
  return [first, ...each.filter((one) => one !== first), everyone];
}

/** What a review has found so far in the decisions of some players. */
export function decisionsView(replay: Replay, review: Review, seats: readonly Seat[]): DecisionsView {
  const told = review.findings
    .filter(({ seat }) => seats.includes(seat))
    .map((finding): ToldFinding => {
      const state = replay.stateAt(finding.step - 1);
      const { grade: verdict, seat, step, lastStep } = finding;
      return {
        verdict,
        seat,
        step,
        lastStep,
        round: state.round,
        from: state.step,
        ...describeFinding(state, finding),
      };
    });
  const missed = review.missedTrades
    .filter(({ offer }) => seats.includes(offer.from))
    .map((trade): ToldFinding => {
      const { step, offer } = trade;
      const state = replay.stateAt(step - 1);
      const place = { seat: offer.from, step, lastStep: step, round: state.round, from: state.step };
      return { verdict: 'missed', ...place, ...describeMissedTrade(state, trade) };
    });
  const costly = told.filter(({ verdict }) => verdict !== 'good');
  return {
    costliest: costly.slice(0, COSTLIEST),
    missed,
    praised: told.slice(costly.length).reverse(),
    others: costly.slice(COSTLIEST),
    nothing:
      review.progress < 1
        ? t`Looking at every decision…`
        : t`No decision cost enough to stand out from the luck.`,
  };
}

/** The turning points of a review, in the order that they came. */
export function turningPointsView(replay: Replay, review: Review): ToldTurningPoint[] {
  return review.turningPoints.flatMap((point) => {
    const [state, step] = [replay.stateAt(point.step - 1), replay.stepAt(point.step)];
    return step
      ? [{ step: point.step, round: state.round, phrase: describeTurningPoint(state, step, point, review) }]
      : [];
  });
}

/** The chances as points of a graph, in percent, thinned evenly to about `most` of them. */
export function chancePoints(replay: Replay, { chances }: Review, most = 400): WorthPoint[] {
  const stride = Math.ceil(chances.length / most);
  const firstRound = replay.stateAt(0).round;
  let begun = 0;
  return chances.flatMap((bySeat, step) => {
    if (replay.roundStarts[begun + 1] === step) begun++;
    if (step % stride !== 0 && step !== chances.length - 1) return [];
    return [{ step, round: firstRound + begun, worths: bySeat.map((chance) => 100 * chance) }];
  });
}
