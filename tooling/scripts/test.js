// Runs vitest with the given arguments. With `--all`, a suite whose program is missing fails instead of being skipped.
import { runTool } from './run.js';

const words = process.argv.slice(2);
if (words.includes('--all')) process.env.FREEHOLD_TEST_ALL = '1';

runTool('vitest', ['run', ...words.filter((word) => word !== '--all')]);
