/** Where a true figure probably lies. */
export type Interval = readonly [low: number, high: number];

/** How often an interval may miss, unless it is one of several that are looked at together. */
export const USUAL_RISK = 0.05;

/** Wilson's interval for a rate. */
export function intervalOfRate(rate: number, games: number, risk = USUAL_RISK): Interval {
  if (games === 0) return [0, 1];
  const weight = normalMargin(risk) ** 2 / games;
  const centre = (rate + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight);
  return [rate > 0 ? centre - margin : 0, rate < 1 ? centre + margin : 1];
}

/** Student's interval for a mean. `spread` is the sum of the squared distances from it. */
export function intervalOfMean(mean: number, spread: number, games: number, risk = USUAL_RISK): Interval {
  if (games < 2) return [-Infinity, Infinity];
  const margin = studentMargin(risk, games - 1) * Math.sqrt(spread / (games - 1) / games);
  return [mean - margin, mean + margin];
}

/** How many standard errors a normal figure strays beyond, either way, with this chance. It is found by Newton's method. */
export function normalMargin(risk: number): number {
  let margin = 0;
  for (let step = 1; step > 1e-10; margin += step) {
    const density = Math.exp(-(margin ** 2) / 2) / Math.sqrt(2 * Math.PI);
    step = (1 - risk) / 2 / density - areaOverDensity(margin);
  }
  return margin;
}

/** The normal curve's area from 0 to a point, divided by its height there: Marsaglia's series. */
function areaOverDensity(point: number): number {
  let sum = 0;
  for (let term = point, odd = 3; sum + term !== sum; term *= point ** 2 / odd, odd += 2) sum += term;
  return sum;
}

/** The same for Student's t: exact for one or two degrees of freedom, and from there by Cornish and Fisher's series. */
function studentMargin(risk: number, freedom: number): number {
  if (freedom === 1) return 1 / Math.tan((Math.PI * risk) / 2);
  if (freedom === 2) return (1 - risk) * Math.sqrt(2 / (risk * (2 - risk)));
  const z = normalMargin(risk);
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return terms.reduce((sum, term, power) => sum + term / freedom ** (power + 1), z);
}
