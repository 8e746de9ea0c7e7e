<!-- @component The log of the table on this screen, where a computer player's move can be asked for its reason. -->
<script lang="ts">
  import { isStep } from '@freehold/engine';
  import type { LogLine } from '@freehold/table';
  import Log from './Log.svelte';
  import Reason from './Reason.svelte';
  import { useScreen } from './screen.svelte.ts';

  const PAGE = 50;

  const screen = useScreen();
  let count = $state(PAGE);
  const lines = $derived(screen.lines(count));

  /** A plain roll or the end of a turn is no choice worth explaining. */
  function hasReason({ key, fact }: LogLine): boolean {
    const { record, state, features } = screen.view;
    const entry = record.entries[parseInt(key)];
    if (!features.hints || !fact || !entry || !isStep(entry)) return false;
    const { type, seat } = entry.command;
    const routine = type === 'end' || (fact.type === 'rolled' && fact.for !== 'jail');
    return !routine && state.players[seat].bot !== null;
  }
</script>

<Log {lines} cast={screen.state} onearlier={lines[0]?.step > 0 ? () => (count += 4 * PAGE) : undefined}>
  {#snippet aside(line)}
    {#if hasReason(line)}<Reason ask={() => screen.table.reasonFor(line.step)} />{/if}
  {/snippet}
</Log>
