import { readFileSync } from 'node:fs';
import loadWabt from 'wabt';

const PAGES = 512;
const BYTES = Float32Array.BYTES_PER_ELEMENT;

const memory = new WebAssembly.Memory({ initial: PAGES });
const source = readFileSync(new URL('./multiply.wat', import.meta.url), 'utf8');
const { buffer } = (await loadWabt()).parseWat('multiply.wat', source).toBinary({});
const instance = new WebAssembly.Instance(new WebAssembly.Module(buffer.slice()), { host: { memory } });
const multiply = instance.exports.multiply as (...operands: number[]) => void;
let used = 0;

/** Room for so many figures, which the products below can work on. It is never given back. */
export function allot(length: number): Float32Array {
  const room = new Float32Array(memory.buffer, used, length);
  used += Math.ceil(length / 16) * 16 * BYTES;
  return room;
}

/** The sizes of a product: `rows` × `inner` times `inner` × `columns`. The columns are a multiple of 16. */
type Sizes = readonly [rows: number, inner: number, columns: number];

/** C = A B. */
export function product(
  c: Float32Array,
  a: Float32Array,
  b: Float32Array,
  [rows, inner, columns]: Sizes,
): void {
  c.fill(0, 0, rows * columns);
  multiply(c.byteOffset, a.byteOffset, b.byteOffset, rows, inner, columns * BYTES, inner * BYTES, BYTES);
}

/** C += A B, where A is stored transposed. */
export function addCrossProduct(
  c: Float32Array,
  a: Float32Array,
  b: Float32Array,
  [rows, inner, columns]: Sizes,
): void {
  multiply(c.byteOffset, a.byteOffset, b.byteOffset, rows, inner, columns * BYTES, BYTES, rows * BYTES);
}
