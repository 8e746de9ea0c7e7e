<!-- @component The log of the table on this screen, where a computer player's move can be asked for its reason. -->
<script lang="ts">
  import type { LogLine } from '@freehold/narration';
  import Log from './Log.svelte';
  import Reason from './Reason.svelte';
  import { useScreen } from './screen.svelte.ts';

  const screen = useScreen();
  const { log } = screen;

  /** A plain roll or the end of a turn is no choice worth explaining. */
  function hasReason({ command, fact }: LogLine): boolean {
    const { state, features } = screen.view;
    if (!features.hints || !command) return false;
    const { type, seat } = command;
    const routine = type === 'end' || (fact?.type === 'rolled' && fact.for !== 'jail');
    return !routine && state.players[seat].bot !== null;
  }
</script>

<Log lines={log.lines} cast={screen.state} onearlier={log.hasEarlier ? () => log.showEarlier() : undefined}>
  {#snippet aside(line)}
    {#if hasReason(line)}<Reason table={screen.table} step={line.step} />{/if}
  {/snippet}
</Log>
