// Runs one benchmark file and prints its measures. The exit status is 1 if a target is missed.
import { pathToFileURL } from 'node:url';
import { formatMeasures, isMissed, type Measure } from './measure.ts';

const benchmark: { default(): Measure[] | Promise<Measure[]> } = await import(
  pathToFileURL(process.argv[2]).href
);
const measures = await benchmark.default();

process.stdout.write(`${formatMeasures(measures)}\n`, () => process.exit(measures.some(isMissed) ? 1 : 0));
