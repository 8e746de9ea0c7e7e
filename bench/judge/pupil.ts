import { FEATURES, FIRST, PARTS, rectify, SECOND } from '@freehold/bots/learning';
import { MOST_ROWS, PRECISION, type Lesson } from './lessons.ts';
import { addCrossProduct, allot, product } from './matrices.ts';

/** A row of inputs ends with a 1, for the biases. */
const [INPUTS, MIXED] = [FEATURES + 1, 2 * FIRST + 1];

const rowsOf = (width: number): Float32Array => allot(MOST_ROWS * width);
const [inputs, firsts, mixed, seconds] = [INPUTS, FIRST, MIXED, SECOND].map(rowsOf);
const [firstBlame, mixedBlame, secondBlame] = [FIRST, 2 * FIRST, SECOND].map(rowsOf);
const turned = allot(SECOND * 2 * FIRST);
const totals = new Float64Array(FIRST);

/** The judge's network while it learns. It works on all the rows of a lesson at once, and on standardised figures. */
export class Pupil {
  readonly weights = allot(PARTS.end);
  /** The slope of the loss, summed since it was last cleared. */
  readonly slope = allot(PARTS.end);
  /** By row, from the last `predict`. */
  readonly chances = new Float64Array(MOST_ROWS);
  readonly #means = new Float64Array(FEATURES);
  readonly #scales = new Float64Array(FEATURES);

  /** Some lessons set the scale of each figure. */
  constructor(lessons: readonly Lesson[]) {
    const rows = lessons.reduce((sum, { seats }) => sum + seats.length, 0);
    const squares = new Float64Array(FEATURES);
    for (const { figures } of lessons) {
      figures.forEach((figure, place) => {
        this.#means[place % FEATURES] += figure / rows;
        squares[place % FEATURES] += figure ** 2 / rows;
      });
    }
    this.#means.forEach((mean, place) => {
      this.#scales[place] = 1 / Math.sqrt(squares[place] - mean ** 2 + (PRECISION / 20) ** 2);
    });
  }

  /** The weights as the judge takes them, for figures that are not standardised. */
  graduate(): number[] {
    const weights = [...this.weights];
    for (let place = 0; place < FEATURES * FIRST; place++) {
      const feature = Math.floor(place / FIRST);
      const scaled = weights[place] * this.#scales[feature];
      weights[FEATURES * FIRST + (place % FIRST)] -= scaled * this.#means[feature];
      weights[place] = scaled * PRECISION;
    }
    return weights;
  }

  /** Fills in `chances`. */
  predict({ figures, seats: { length: rows }, counts }: Lesson): void {
    const { weights, chances } = this;
    const [means, scales] = [this.#means, this.#scales];
    for (let row = 0; row < rows; row++) {
      for (let place = 0; place < FEATURES; place++)
        inputs[row * INPUTS + place] = (figures[row * FEATURES + place] - means[place]) * scales[place];
      inputs[row * INPUTS + FEATURES] = mixed[row * MIXED + 2 * FIRST] = 1;
    }
    product(firsts, inputs, weights, [rows, INPUTS, FIRST]);
    for (let place = 0; place < rows * FIRST; place++) firsts[place] = rectify(firsts[place]);
    eachPosition(counts, mix);
    product(seconds, mixed, weights.subarray(PARTS.second), [rows, MIXED, SECOND]);
    const output = weights.subarray(PARTS.output);
    for (let row = 0; row < rows; row++) {
      let sum = 0;
      for (let unit = 0; unit < FIRST; unit++) sum += firsts[row * FIRST + unit] * output[unit];
      for (let unit = 0, place = row * SECOND; unit < SECOND; unit++, place++)
        sum += (seconds[place] = rectify(seconds[place])) * output[FIRST + unit];
      chances[row] = Math.exp(sum);
    }
    eachPosition(counts, (first, end) => {
      let total = 0;
      for (let row = first; row < end; row++) total += chances[row];
      for (let row = first; row < end; row++) chances[row] /= total;
    });
  }

  /** Adds to `slope`, given by row how far the last `predict` was above what it should have said. */
  blame({ seats: { length: rows }, counts }: Lesson, errors: Float64Array): void {
    const { weights, slope } = this;
    const [output, outputSlope] = [weights.subarray(PARTS.output), slope.subarray(PARTS.output)];
    for (let row = 0; row < rows; row++) {
      for (let unit = 0, place = row * SECOND; unit < SECOND; unit++, place++) {
        outputSlope[FIRST + unit] += errors[row] * seconds[place];
        secondBlame[place] = errors[row] * output[FIRST + unit] * steepness(seconds[place]);
      }
    }
    addCrossProduct(slope.subarray(PARTS.second), mixed, secondBlame, [MIXED, rows, SECOND]);
    for (let input = 0; input < 2 * FIRST; input++)
      for (let unit = 0; unit < SECOND; unit++)
        turned[unit * 2 * FIRST + input] = weights[PARTS.second + input * SECOND + unit];
    product(mixedBlame, secondBlame, turned, [rows, SECOND, 2 * FIRST]);
    eachPosition(counts, (first, end) => {
      addUp(mixedBlame, FIRST, 2 * FIRST, first, end);
      for (let row = first; row < end; row++) {
        for (let unit = 0, place = row * FIRST; unit < FIRST; unit++, place++) {
          const own = mixedBlame[2 * row * FIRST + unit];
          const asRival = (totals[unit] - mixedBlame[(2 * row + 1) * FIRST + unit]) / (end - first - 1);
          outputSlope[unit] += errors[row] * firsts[place];
          firstBlame[place] = (errors[row] * output[unit] + own + asRival) * steepness(firsts[place]);
        }
      }
    });
    addCrossProduct(slope, inputs, firstBlame, [INPUTS, rows, FIRST]);
  }
}

function eachPosition(counts: Uint8Array, visit: (first: number, end: number) => void): void {
  for (let place = 0, first = 0; place < counts.length; first += counts[place++])
    visit(first, first + counts[place]);
}

/** Sums `FIRST` columns of some rows into `totals`. */
function addUp(matrix: Float32Array, column: number, width: number, first: number, end: number): void {
  for (let unit = 0; unit < FIRST; unit++) {
    let total = 0;
    for (let row = first; row < end; row++) total += matrix[row * width + column + unit];
    totals[unit] = total;
  }
}

function mix(first: number, end: number): void {
  addUp(firsts, 0, FIRST, first, end);
  const share = 1 / (end - first - 1);
  for (let row = first; row < end; row++) {
    for (let unit = 0; unit < FIRST; unit++) {
      const own = firsts[row * FIRST + unit];
      mixed[row * MIXED + unit] = own;
      mixed[row * MIXED + FIRST + unit] = (totals[unit] - own) * share;
    }
  }
}

/** The slope of `rectify` where it gives this output. */
function steepness(output: number): number {
  return (output * output) / (output * output + 0.25);
}
