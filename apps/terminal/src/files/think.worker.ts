import { replyingWith, think } from '@freehold/table';
import { parentPort } from 'node:worker_threads';

const replyTo = replyingWith(think);
parentPort?.on('message', (asked) => parentPort?.postMessage(replyTo(asked)));
