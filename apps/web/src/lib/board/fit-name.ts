/** The mean width of a letter of the text face, in ems. */
const LETTER = 0.545;
const SMALLEST = 9.5;
const TIGHTEST = 0.74;

/** The type size and the horizontal squeeze at which a name's longest word fits a width, as far as it stays legible. */
export function fitName(name: string, width: number, wanted: number): { size: number; squeeze: number } {
  const ems = LETTER * Math.max(...name.split(/\s+/).map((word) => word.length), 1);
  const size = Math.min(wanted, Math.max(SMALLEST, width / ems / 0.92));
  return { size, squeeze: Math.min(1, Math.max(TIGHTEST, width / (ems * size))) };
}
