import { estimateLength } from '@freehold/views/length';
import { parentPort, workerData } from 'node:worker_threads';

parentPort?.postMessage(await estimateLength(workerData));
