import { writeFileSync } from 'node:fs';
import { graded } from './grade.ts';
import type { Nugget } from './mine.ts';

const FILE = 'packages/learning/src/puzzles/puzzles.generated.ts';

/** Grades some puzzles and writes them where the product has them, in the order of their ids, which mixes the themes. */
export async function ship(nuggets: readonly Nugget[]): Promise<void> {
  const puzzles = (await Promise.all(nuggets.map(graded))).sort((one, other) => (one.id < other.id ? -1 : 1));
  const lines = [
    '// Written by `npm run puzzles`.',
    "import type { MinedPuzzle } from './stored.ts';",
    '',
    '/** The shipped puzzles. */',
    'export const PUZZLES: readonly MinedPuzzle[] = [',
    ...puzzles.map((puzzle) => `  ${JSON.stringify(puzzle)},`),
    '];',
  ];
  writeFileSync(FILE, `${lines.join('\n')}\n`);
}
