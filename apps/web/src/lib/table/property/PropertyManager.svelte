<!-- @component A player's deeds, group by group, to build on, sell from, mortgage and lift. -->
<script lang="ts">
  import { debtOf, type Seat } from '@freehold/engine';
  import { describeStock, formatMoney } from '@freehold/narration';
  import { groupsHeldBy } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import SeatChoice from '../SeatChoice.svelte';
  import TableDialog from '../sheets/TableDialog.svelte';
  import GroupCard from './GroupCard.svelte';

  let { seat }: { seat: Seat } = $props();

  const screen = useScreen();
  const { state } = $derived(screen);
  const held = $derived(groupsHeldBy(state, seat).sort((a, b) => Number(b.buildable) - Number(a.buildable)));
  const debt = $derived(debtOf(state, seat));
  const stock = $derived(describeStock(state));
</script>

<TableDialog title="Manage deeds" size="large" anchored>
  <div class="stack">
    {#if screen.ownSeats.length > 1}
      <SeatChoice
        label="Whose"
        {state}
        seats={screen.ownSeats}
        value={seat}
        onchange={(seat) => screen.open({ kind: 'property', seat })}
      />
    {/if}
    {#each held as holding (holding.group.index)}
      <GroupCard {seat} {holding} />
    {:else}
      <p class="muted">No deeds yet. Buy a square that you land on, and it will be here.</p>
    {/each}
  </div>
  {#snippet footer()}
    <p class="purse">
      <span role="status">
        <b class="figure">{formatMoney(state, state.players[seat].cash)}</b>
        in cash{#if debt}, of <b class="figure">{formatMoney(state, debt.amount)}</b> owed{/if}
      </span>
      {#if stock.length > 0}<small class="muted">The bank has {stock.join(' and ')}</small>{/if}
    </p>
    <Button variant="primary" onclick={() => screen.close()}>Done</Button>
  {/snippet}
</TableDialog>

<style>
  .purse {
    display: grid;
    flex: 9 1 10em;
    line-height: 1.25;
  }
  b {
    font: 620 1.25rem var(--font-display);
  }
</style>
