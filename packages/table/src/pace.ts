import { isStep, type Entry, type Fact } from '@freehold/engine';
import type { Speed } from '@freehold/protocol';

const SCALES: Readonly<Record<Speed, number>> = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };
const MS_PER_SQUARE = 85;
const LONGEST_WALK_MS = 1100;

const SHOWN_FOR_MS: Readonly<Partial<Record<Fact['type'], number>>> = {
  rolled: 450,
  paid: 350,
  'turn-started': 150,
  'card-drawn': 1900,
  jailed: 700,
  'jail-roll-failed': 300,
  declined: 300,
  'deed-acquired': 150,
  'bid-placed': 400,
  passed: 250,
  'auction-closed': 700,
  'offer-made': 900,
  'offer-accepted': 1200,
  'offer-rejected': 400,
  'debt-opened': 700,
  'went-bankrupt': 1500,
  'vote-cast': 400,
};

/** How long a fact is shown for, in milliseconds. The facts of a step are shown one after another. */
export function factDuration(fact: Fact, speed: Speed): number {
  const walk = fact.type === 'moved' ? Math.min(Math.abs(fact.steps) * MS_PER_SQUARE, LONGEST_WALK_MS) : 0;
  return (SHOWN_FOR_MS[fact.type] ?? walk) * SCALES[speed];
}

/** How long a table waits after an entry before it moves by itself, in milliseconds. */
export function entryDuration(entry: Entry, speed: Speed): number {
  return isStep(entry) ? entry.facts.reduce((total, fact) => total + factDuration(fact, speed), 0) : 0;
}

/** Whether a step's facts do no more than carry an auction on, so that a quick auction need not show them. */
export function isOnlyBidding(facts: readonly Fact[]): boolean {
  return facts.every(({ type }) => type === 'bid-placed' || type === 'passed' || type === 'waiting');
}
