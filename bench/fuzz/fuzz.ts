import { chanceFrom } from '@freehold/engine/testing';
import type { Target } from './targets.ts';

/** An input on which a parser broke a promise. Its seed makes it again. */
export interface Fault {
  readonly seed: number;
  readonly input: string;
  readonly error: unknown;
}

/** What came of fuzzing one parser. */
export interface Findings {
  accepted: number;
  slowestMs: number;
  readonly faults: Fault[];
}

/** Gives a parser one input for each of a run of seeds. */
export async function fuzz(target: Target, inputs: number, firstSeed = 0): Promise<Findings> {
  const findings: Findings = { accepted: 0, slowestMs: 0, faults: [] };
  for (let seed = firstSeed; seed < firstSeed + inputs; seed++) {
    const input = target.input(chanceFrom(seed));
    const began = performance.now();
    try {
      if (await target.check(input)) findings.accepted++;
    } catch (error) {
      findings.faults.push({ seed, input, error });
    }
    findings.slowestMs = Math.max(findings.slowestMs, performance.now() - began);
  }
  return findings;
}
