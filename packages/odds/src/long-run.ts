import { standingAt, type Chain } from './chain.ts';

const SETTLED = 1e-14;
const MOST_ITERATIONS = 200_000;

/**
 * The share of all rolls that are made from each standing, by a piece that starts on Go and plays for ever. Half of
 * each share stays put at every iteration, which leaves the answer as it is and settles even a board that cycles.
 */
export function longRunShares(chain: Chain): Float64Array {
  const rows = chain.map(mergeMoves);
  let shares = new Float64Array(chain.length);
  let next = new Float64Array(chain.length);
  shares[standingAt(0, 0)] = 1;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    next.fill(0);
    for (let from = 0; from < rows.length; from++) {
      const { targets, chances } = rows[from];
      const half = shares[from] / 2;
      next[from] += half;
      for (let index = 0; index < targets.length; index++) next[targets[index]] += half * chances[index];
    }
    let change = 0;
    for (let standing = 0; standing < next.length; standing++) {
      change += Math.abs(next[standing] - shares[standing]);
    }
    [shares, next] = [next, shares];
    if (change < SETTLED) break;
  }
  return shares;
}

function mergeMoves(moves: Chain[number]): { targets: Int32Array; chances: Float64Array } {
  const merged = new Map<number, number>();
  let total = 0;
  for (const { to, chance } of moves) {
    merged.set(to, (merged.get(to) ?? 0) + chance);
    total += chance;
  }
  return {
    targets: Int32Array.from(merged.keys()),
    chances: Float64Array.from(merged.values(), (chance) => chance / total),
  };
}
