import { parentPort, workerData } from 'node:worker_threads';
import { playMatch, type Match } from './match.ts';

parentPort?.postMessage(playMatch(workerData as Match));
