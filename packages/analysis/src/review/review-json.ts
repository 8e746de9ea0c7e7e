import { foldRecord, type Command, type GameRecord, type GameState } from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import { quietMove } from '../chances/settle.ts';
import type { DecisionKind } from './decisions.ts';
import type { Finding } from './findings.ts';
import type { Grade } from './grades.ts';
import type { MissedTrade } from './missed-trades.ts';
import type { Review } from './review.ts';
import type { Rolls } from './rolls.ts';
import type { Swing } from './swings.ts';

/** A decision that a review has graded. Commands are in the notation, with squares by index. */
export interface GradedDecision {
  /** Its first step and its last. */
  readonly step: number;
  readonly lastStep: number;
  readonly player: string;
  readonly kind: DecisionKind;
  readonly grade: Grade;
  /** The standard error of its `loss` or `gain`. */
  readonly error: number;
  readonly why: string;
  /** Its first command, and all of them. */
  readonly played: string;
  readonly playedLine: readonly string[];
}

/** A decision that cost its player some of their chance. */
export interface CostlyDecision extends GradedDecision {
  readonly loss: number;
  /** The first command of the better move, and all of them; `nothing` where it was not to act out of turn. */
  readonly better: string;
  readonly betterLine: readonly string[];
}

/** A decision that was well played. */
export interface GoodDecision extends GradedDecision {
  readonly gain: number;
}

/** A good trade that a player never offered. */
export interface UnofferedTrade {
  /** The step that was played in its place. The offer is legal just before it. */
  readonly step: number;
  readonly player: string;
  readonly rival: string;
  /** The command that makes it. */
  readonly offer: string;
  /** What it would have added to the player's chance, and to the rival's. */
  readonly gain: number;
  readonly rivalsGain: number;
  /** The standard error of `gain`. */
  readonly error: number;
  readonly why: string;
}

/** A whole review, as `freehold review --json` prints it. Chances, losses, gains and swings are fractions. */
export interface GameReview {
  /** Whether the game's board or options are not those that the judge has learned. */
  readonly approximate: boolean;
  /** For each step from 0, each name's chance after it. */
  readonly chances: readonly { readonly step: number; readonly players: Readonly<Record<string, number>> }[];
  /** In each of these three, the greatest comes first. */
  readonly findings: readonly CostlyDecision[];
  readonly praise: readonly GoodDecision[];
  readonly missedTrades: readonly UnofferedTrade[];
  readonly turningPoints: readonly {
    readonly step: number;
    readonly gainer: string;
    readonly loser: string;
  }[];
  /** By seat. `accuracy` is from 0 to 100, or `null` for a player who had no real decision. */
  readonly players: readonly {
    readonly name: string;
    readonly accuracy: number | null;
    readonly swing: Swing;
    readonly rolls: Rolls;
  }[];
}

/** A whole review by names and in the notation. `explain` gives the `why` of a point, from the game just before it. */
export function reviewJson(
  record: GameRecord,
  review: Review,
  explain: (state: GameState, point: Finding | MissedTrade) => string,
): GameReview {
  const { position } = record.header;
  const names = position.players.map(({ name }) => name);
  const written = (commands: readonly Command[]): string[] =>
    commands.map((command) => formatCommand(command, position));

  function graded(finding: Finding, state: GameState): GradedDecision {
    const { step, lastStep, seat, kind, grade, error } = finding;
    const playedLine = written(finding.played);
    const about = { step, lastStep, player: names[seat], kind, grade, error: rounded(error) };
    return { ...about, why: explain(state, finding), played: playedLine[0], playedLine };
  }
  function costly(finding: Finding): CostlyDecision {
    const { step, seat, alternative, loss } = finding;
    const state = foldRecord(record, step - 1);
    const standstill = state.wait?.seat === seat ? written([quietMove(state).command]) : ['nothing'];
    const betterLine = alternative.length > 0 ? written(alternative) : standstill;
    return { ...graded(finding, state), loss: rounded(loss), better: betterLine[0], betterLine };
  }
  function good(finding: Finding): GoodDecision {
    return { ...graded(finding, foldRecord(record, finding.step - 1)), gain: rounded(-finding.loss) };
  }
  function unoffered(missed: MissedTrade): UnofferedTrade {
    const { from, to, give, get } = missed.offer;
    return {
      step: missed.step,
      player: names[from],
      rival: names[to],
      offer: formatCommand({ type: 'offer', seat: from, to, give, get }, position),
      gain: rounded(missed.gain),
      rivalsGain: rounded(missed.rivalsGain),
      error: rounded(missed.error),
      why: explain(foldRecord(record, missed.step - 1), missed),
    };
  }

  return {
    approximate: review.misfit !== null,
    chances: review.chances.map((chances, step) => ({
      step,
      players: Object.fromEntries(names.map((name, seat) => [name, rounded(chances[seat])])),
    })),
    findings: review.findings.filter(({ loss }) => loss > 0).map(costly),
    praise: review.findings
      .filter(({ loss }) => loss < 0)
      .reverse()
      .map(good),
    missedTrades: review.missedTrades.map(unoffered),
    turningPoints: review.turningPoints.map(({ step, gainer, loser }) => ({
      step,
      gainer: names[gainer],
      loser: names[loser],
    })),
    players: review.swings.map(({ luck, own, rivals }, seat) => ({
      name: names[seat],
      accuracy: review.accuracies[seat].figure,
      swing: { luck: rounded(luck), own: rounded(own), rivals: rounded(rivals) },
      rolls: review.rolls[seat],
    })),
  };
}

function rounded(fraction: number): number {
  return Number(fraction.toFixed(8));
}
