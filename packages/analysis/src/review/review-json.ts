import { foldRecord, type Command, type GameRecord } from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import { quietMove } from '../chances/settle.ts';
import type { Finding } from './findings.ts';
import type { Review } from './review.ts';

/** A review as `freehold review --json` prints it. `explain` gives the sentence that goes with a finding. */
export function reviewJson(
  record: GameRecord,
  review: Review,
  explain: (finding: Finding) => string,
): object {
  const names = record.header.position.players.map(({ name }) => name);
  const graded = (finding: Finding): { played: string[]; other: string[]; common: object } => {
    const { step, lastStep, seat, kind, grade, error } = finding;
    const state = foldRecord(record, step - 1);
    const written = (commands: readonly Command[]): string[] =>
      commands.map((command) => formatCommand(command, state));
    const standstill = state.wait?.seat === seat ? written([quietMove(state).command]) : ['nothing'];
    return {
      played: written(finding.played),
      other: finding.alternative.length > 0 ? written(finding.alternative) : standstill,
      common: {
        step,
        lastStep,
        player: names[seat],
        kind,
        grade,
        error: rounded(error),
        why: explain(finding),
      },
    };
  };
  return {
    approximate: review.misfit !== null,
    chances: review.chances.map((chances, step) => ({
      step,
      players: Object.fromEntries(names.map((name, seat) => [name, rounded(chances[seat])])),
    })),
    findings: review.findings
      .filter(({ loss }) => loss > 0)
      .map((finding) => {
        const { played, other, common } = graded(finding);
        const loss = rounded(finding.loss);
        return {
          ...common,
          played: played[0],
          better: other[0],
          loss,
          playedLine: played,
          betterLine: other,
        };
      }),
    praise: review.findings
      .filter(({ loss }) => loss < 0)
      .reverse()
      .map((finding) => {
        const { played, common } = graded(finding);
        return { ...common, played: played[0], gain: rounded(-finding.loss), playedLine: played };
      }),
    turningPoints: review.turningPoints.map(({ step, gainer, loser }) => ({
      step,
      gainer: names[gainer],
      loser: names[loser],
    })),
    players: review.swings.map(({ luck, own, rivals }, seat) => ({
      name: names[seat],
      swing: { luck: rounded(luck), own: rounded(own), rivals: rounded(rivals) },
      rolls: review.rolls[seat],
    })),
  };
}

function rounded(fraction: number): number {
  return Number(fraction.toFixed(8));
}
