import { trialsOf } from '@freehold/analysis';
import type { Asked, Reply } from './trial-messages.ts';

/** On a slow device, the report is of fewer games rather than late. */
const PATIENCE_MS = 20_000;
const GAMES_BETWEEN_REPLIES = 10;

addEventListener('message', ({ data: { board, players, games } }: MessageEvent<Asked>) => {
  const deadline = performance.now() + PATIENCE_MS;
  async function run(): Promise<void> {
    for await (const trial of trialsOf(board, players)) {
      const isLast = trial.games >= games || performance.now() > deadline;
      if (isLast || trial.games % GAMES_BETWEEN_REPLIES === 0) postMessage({ trial, isLast } satisfies Reply);
      if (isLast) return;
    }
  }
  run().catch(reportError);
});
