import { parentPort, workerData } from 'node:worker_threads';
import { reviewsOf } from '@freehold/analysis';

for (const review of reviewsOf(workerData)) parentPort?.postMessage(review);
