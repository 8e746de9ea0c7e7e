/** One figure from a benchmark, with its target if it has one. */
export interface Measure {
  readonly name: string;
  readonly figure: number;
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
}
