<!-- @component The log of the table on this screen, where a computer player's move can be asked for its reason. -->
<script lang="ts">
  import type { LogLine } from '@freehold/narration';
  import { soon } from '$lib/kit/soon.ts';
  import Log from './Log.svelte';
  import Reason from './Reason.svelte';
  import { useScreen } from './screen.svelte.ts';

  const LAG_MS = 60;

  const screen = useScreen();
  const { log } = screen;

  // Drawing the log costs a fifth of a step, so a press is answered first, and its lines follow.
  let lines = $state.raw(log.lines);
  const follow = soon(() => (lines = log.lines), LAG_MS);
  $effect(() => {
    if (log.lines !== lines) follow();
  });

  /** A plain roll or the end of a turn is no choice worth explaining. */
  function hasReason({ command, fact }: LogLine): boolean {
    const { state, features } = screen.view;
    if (!features.hints || !command) return false;
    const { type, seat } = command;
    const routine = type === 'end' || (fact?.type === 'rolled' && fact.for !== 'jail');
    return !routine && state.players[seat].bot !== null;
  }
</script>

<Log {lines} cast={screen.state} onearlier={log.hasEarlier ? () => log.showEarlier() : undefined}>
  {#snippet aside(line)}
    {#if hasReason(line)}<Reason table={screen.table} step={line.step} />{/if}
  {/snippet}
</Log>
