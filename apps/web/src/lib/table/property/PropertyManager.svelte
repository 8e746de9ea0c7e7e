<!-- @component A player's deeds, group by group, to build on, sell from, mortgage and lift. -->
<script lang="ts">
  import { debtOf, type Level, type Seat } from '@freehold/engine';
  import { list, meaning, say, t } from '@freehold/i18n';
  import { describeStock, money } from '@freehold/narration';
  import { groupsHeldBy } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import SeatChoice from '../SeatChoice.svelte';
  import TableDialog from '../sheets/TableDialog.svelte';
  import GroupCard from './GroupCard.svelte';

  let { seat }: { seat: Seat } = $props();

  const screen = useScreen();
  const { state } = $derived(screen);
  const held = $derived(groupsHeldBy(state, seat).sort((a, b) => Number(b.buildable) - Number(a.buildable)));
  const debt = $derived(debtOf(state, seat));
  const cash = $derived(money(state, state.players[seat].cash));
  const stock = $derived(describeStock(state));

  /** A preview looks like the real thing, so there is no "Done" until it is carried out or cancelled. */
  let preview: { index: number; level: Level } | null = $derived((void seat, null));
</script>

<TableDialog title={t`Manage deeds`} size="large" anchored>
  <div class="stack">
    {#if screen.ownSeats.length > 1}
      <SeatChoice
        label={t`Whose`}
        {state}
        seats={screen.ownSeats}
        value={seat}
        onchange={(seat) => screen.open({ kind: 'property', seat })}
      />
    {/if}
    {#each held as holding (holding.group.index)}
      {const { index } = $derived(holding.group)}
      <GroupCard
        {seat}
        {holding}
        bind:target={
          () => (preview?.index === index ? preview.level : null),
          (level) => (preview = level === null ? null : { index, level })
        }
      />
    {:else}
      <p class="muted">{t`No deeds yet. Buy a square that you land on, and it will be here.`}</p>
    {/each}
  </div>
  {#snippet footer()}
    <p class="purse">
      <span role="status">
        <Sentence
          phrase={debt ? say`${cash} in cash, of ${money(state, debt.amount)} owed` : say`${cash} in cash`}
        />
      </span>
      {#if stock.length > 0}<small class="muted">{t`The bank has ${list(stock)}`}</small>{/if}
    </p>
    {#if preview}
      <Button onclick={() => (preview = null)}>{t`Cancel`}</Button>
    {:else}
      <Button variant="primary" onclick={() => screen.close()}>{meaning('button')`Done`}</Button>
    {/if}
  {/snippet}
</TableDialog>

<style>
  .purse {
    display: grid;
    flex: 9 1 10em;
    line-height: 1.25;
  }
  .purse :global(.money) {
    font: 620 1.25rem var(--font-display);
  }
</style>
