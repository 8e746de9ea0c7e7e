// Runs bench/NAME.bench.ts for each name given, or all of them. Each has a process of its own, so that one's heap
// and compiled code cannot colour another's figures.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const NODE_FLAGS = ['--expose-gc', '--import', './tooling/bench/register.js'];

const known = readdirSync('bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores (${cpus()[0]?.model})`);

const unmet = (asked.length > 0 ? asked : known).filter((name) => {
  console.log(`\n# ${name}`);
  const words = [...NODE_FLAGS, 'tooling/bench/one.ts', `bench/${name}${SUFFIX}`];
  return spawnSync(process.execPath, words, { stdio: 'inherit' }).status !== 0;
});

console.log(
  unmet.length === 0 ? '\nEvery target is met.' : `\nMissed a target or failed: ${unmet.join(', ')}.`,
);
process.exitCode = unmet.length === 0 ? 0 : 1;
