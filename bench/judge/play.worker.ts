import { parentPort, workerData } from 'node:worker_threads';
import { judgeWith, masterWith } from '@freehold/bots/learning';
import { lessonOf } from './lessons.ts';
import type { Batch } from './play.ts';
import { selfPlay } from './self-play.ts';

const { judged, firstSeed, games, searchBy } = workerData as Batch;
const searcher = searchBy ? masterWith(judgeWith({ trading: searchBy, 'no-trading': [], simple: [] })) : null;
parentPort?.postMessage(
  Array.from({ length: games }, (_, game) =>
    lessonOf((watch) => selfPlay(judged, firstSeed + game, searcher, watch)),
  ),
);
