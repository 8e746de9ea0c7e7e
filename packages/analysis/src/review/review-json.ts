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
  const shown = (finding: Finding): object => {
    const { step, lastStep, seat, kind, grade, error, loss, alternative } = finding;
    const state = foldRecord(record, step - 1);
    const written = (commands: readonly Command[]): string[] =>
      commands.map((command) => formatCommand(command, state));
    const playedLine = written(finding.played);
    const about = { step, lastStep, player: names[seat], kind, grade, error: rounded(error) };
    const common = { ...about, why: explain(finding), played: playedLine[0] };
    if (loss < 0) return { ...common, gain: rounded(-loss), playedLine };
    const standstill = state.wait?.seat === seat ? written([quietMove(state).command]) : ['nothing'];
    const betterLine = alternative.length > 0 ? written(alternative) : standstill;
    return { ...common, better: betterLine[0], loss: rounded(loss), playedLine, betterLine };
  };
  return {
    approximate: review.misfit !== null,
    chances: review.chances.map((chances, step) => ({
      step,
      players: Object.fromEntries(names.map((name, seat) => [name, rounded(chances[seat])])),
    })),
    findings: review.findings.filter(({ loss }) => loss > 0).map(shown),
    praise: review.findings
      .filter(({ loss }) => loss < 0)
      .reverse()
      .map(shown),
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
