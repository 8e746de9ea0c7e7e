// The review: its cost of trades against the whole games that `npm run reference` played, the planted blunders that it
// finds, and its speed on one thread. Half of the trades are the levels' own, and half are planted sales and swaps.
import { reviewsOf, type Finding } from '@freehold/analysis';
import type { GameRecord } from '@freehold/engine';
import { rulingsOn, type Appeal } from '../packages/analysis/src/review/appeals.ts';
import { compare } from '../packages/analysis/src/review/continuations.ts';
import { decisionsIn } from '../packages/analysis/src/review/decisions.ts';
import type { Measure } from '../tooling/bench/measure.ts';
import { BLUNDERS, plantedGame } from './chances/blunders.ts';

import { costsOf, measuresOf } from './review/costs.ts';
import { screeningOf } from './review/hearing.ts';
import { accuracies } from './review/levels.ts';
import { readTrades, REFERENCE } from './review/reference.ts';

/** Neither the models nor the review's thresholds were set on games from this seed up. */
const FIRST_SEED = 500_000;
const PLANTED_GAMES = 100;
const TYPICAL_STEPS = 1000;
const GAMES_OF_LEVELS = 12;

export default function review(): Measure[] {
  const trades = readTrades(REFERENCE);
  return [
    ...speed(),
    ...measuresOf(trades.length, trades.flatMap(costsOf)),
    ...blunders(),
    ...accuracies(FIRST_SEED, GAMES_OF_LEVELS),
  ];
}

/** Seconds of processor time, which other programs disturb less than they do the clock. */
function stopwatch(): () => number {
  const began = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1e6;
  };
}

/** It comes first, so that the code is as cold as it is for a player. */
export function speed(): Measure[] {
  let record: GameRecord;
  let seed = 0;
  do record = plantedGame(seed++, null).record;
  while (Math.abs(record.entries.length - TYPICAL_STEPS) > TYPICAL_STEPS / 20);
  const seconds = stopwatch();
  let graphed = NaN;
  for (const { chances } of reviewsOf(record))
    if (chances.length > record.entries.length) graphed ||= seconds();
  const [whole, game] = [seconds(), `${record.entries.length} steps`];
  const [trading, quiet] = screeningOf(record).dockets.map(({ appeals }) => appeals);
  return [
    { name: `${game}: the graph`, figure: graphed, unit: 's', atMost: 1 },
    { name: `${game}: the whole review`, figure: whole, unit: 's', atMost: 10 },
    { name: 'continuations', figure: continuationsASecond(quiet), unit: 'a second', atLeast: 2000 },
    { name: '  that trade', figure: continuationsASecond(trading), unit: 'a second' },
  ];
}

function continuationsASecond(appeals: readonly Appeal[]): number {
  const seconds = stopwatch();
  const pairs = appeals.reduce((sum, { question }) => sum + compare(question, 0).pairs, 0);
  return (2 * pairs) / seconds();
}

type Steps = Pick<Finding, 'step' | 'lastStep'>;

function touches({ step, lastStep }: Steps, from: number, to: number): boolean {
  return lastStep >= from && step <= to;
}

export function blunders(): Measure[] {
  const tallies = BLUNDERS.map(() => ({ planted: 0, found: 0 }));
  let [decisions, faulted] = [0, 0];
  for (let seed = FIRST_SEED, games = 0; games < PLANTED_GAMES; seed++) {
    const kind = games % BLUNDERS.length;
    const { record, planted } = plantedGame(seed, BLUNDERS[kind]);
    if (!planted) continue;
    games++;
    const isForced = (steps: Steps): boolean => touches(steps, planted.from, planted.to);
    const faults = screeningOf(record)
      .dockets.slice(0, 2)
      .flatMap((docket) => [...rulingsOn(docket)])
      .flatMap(({ findings }) => findings.filter(({ loss }) => loss > 0));
    tallies[kind].planted++;
    if (faults.some((fault) => fault.seat === planted.seat && touches(fault, planted.step, planted.step)))
      tallies[kind].found++;
    faulted += faults.filter((fault) => !isForced(fault)).length;
    for (const decision of decisionsIn(record)) if (!isForced(decision)) decisions++;
  }
  const found = tallies.reduce((sum, tally) => sum + tally.found, 0);
  return [
    { name: 'planted blunders found', figure: (100 * found) / PLANTED_GAMES, unit: '%', atLeast: 90 },
    ...tallies.map(({ planted, found }, kind) => ({
      name: `  ${BLUNDERS[kind]}`,
      figure: found,
      unit: `of ${planted}`,
    })),
    {
      name: `other decisions faulted, of ${decisions}`,
      figure: (100 * faulted) / decisions,
      unit: '%',
      atMost: 2,
    },
  ];
}
