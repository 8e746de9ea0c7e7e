import { BOTS, playOut } from '@freehold/bots';
import { foldRecord, luckOf, type Fact, type GameRecord } from '@freehold/engine';
import { rulingsOn, type Ruling } from '../../packages/analysis/src/review/appeals.ts';
import type { Measure } from '../../tooling/bench/measure.ts';
import { screeningOf } from './hearing.ts';
import { recordOf, type PlayedTrade } from './reference.ts';

/** What a trade cost one side, as a fraction; negative if it gained. */
export interface Costs {
  /** By the whole games. */
  readonly actual: number;
  /** By the review, and whether that lists it as a costly decision. */
  readonly reviewed: number;
  readonly isListed: boolean;
}

const DEAR = 0.08;
const LAST_ROUND = 100;

/**
 * The costs of accepting a trade, and of making it unless it was a counter, which the review sets against the offer that
 * it answered. The game is first played out, so that the trade has only its usual share of the review's effort.
 */
export function costsOf(trade: PlayedTrade): Costs[] {
  const start = recordOf(trade, 'accept');
  const { costs, dockets } = screeningOf(playedOut(start, trade.seed));
  const accepted = start.entries.length;
  const [maker, taker] = trade.sides;
  const isCounter = trade.moves.split(';').at(-1)?.startsWith('counter');
  const sides = [{ ...taker, step: accepted }, ...(isCounter ? [] : [{ ...maker, step: accepted - 1 }])];
  const isHeard = dockets[0].appeals.some(({ question }) => question.seed === accepted);
  let ruling: Ruling | undefined;
  if (isHeard) for (ruling of rulingsOn(dockets[0])) if (ruling.question.seed === accepted) break;
  return sides.map(({ seat, step, accepted, rejected }) => ({
    actual: rejected - accepted,
    reviewed: ruling ? ruling.gaps[seat].loss : (costs.get(step)?.loss ?? NaN),
    isListed: ruling?.findings.some((finding) => finding.step === step && finding.loss > 0) ?? false,
  }));
}

/** How near the review came. */
export function measuresOf(trades: number, all: readonly Costs[]): Measure[] {
  const gap = all.reduce((sum, { actual, reviewed }) => sum + Math.abs(actual - reviewed), 0) / all.length;
  const dear = all.filter(({ actual }) => actual > DEAR);
  const slighted = dear.filter(({ actual, reviewed, isListed }) => !isListed || reviewed <= actual / 2);
  return [
    {
      name: `${all.length} sides of ${trades} trades: mean gap`,
      figure: 100 * gap,
      unit: 'points',
      atMost: 2,
    },
    {
      name: '  over 8 points, and missed or halved',
      figure: slighted.length,
      unit: `of ${dear.length}`,
      atMost: 0,
    },
  ];
}

function playedOut(record: GameRecord, seed: number): GameRecord {
  const game = { state: foldRecord(record), luck: luckOf(record), facts: [] as Fact[] };
  const entries = [...record.entries];
  playOut(
    game,
    game.state.players.map(() => BOTS.expert),
    {
      seed,
      lastRound: LAST_ROUND,
      onMove: ({ command }) => entries.push({ step: game.state.step, command, facts: game.facts.splice(0) }),
    },
  );
  return { header: record.header, entries };
}
