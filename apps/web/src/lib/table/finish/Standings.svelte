<!-- @component The players in their final order. -->
<script lang="ts">
  import type { GameRecord, GameState } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { formatMoney } from '@freehold/narration';
  import { standingsOf } from '@freehold/views';
  import PlayerName from '$lib/kit/PlayerName.svelte';

  let { record, state }: { record: GameRecord; state: GameState } = $props();

  const standings = $derived(standingsOf(record, state));
</script>

<table aria-label={t`Standings`}>
  <thead>
    <tr class="eyebrow">
      <th scope="col" class="place"><span class="visually-hidden">{t`Place`}</span></th>
      <th scope="col" class="name">{t`Player`}</th>
      <th scope="col">{t`Deeds`}</th>
      <th scope="col">{t`Net worth`}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { seat, place, winner, netWorth, deeds, outInRound } (seat)}
      <tr class={{ winner }}>
        <td class="place">{place}</td>
        <th scope="row" class="name"><PlayerName player={state.players[seat]} {seat} /></th>
        {#if outInRound === null}
          <td>{deeds}</td>
          <td class="figure"><b>{formatMoney(state, netWorth)}</b></td>
        {:else}
          <td class="muted" colspan="2">{t`Out in round ${outInRound}`}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    align-self: start;
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 7px var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: end;
    white-space: nowrap;
  }
  .place {
    min-width: 28px;
    font-family: var(--font-display);
    text-align: center;
  }
  .name {
    /* It takes what the other columns leave, and a long name gives way. */
    width: 100%;
    max-width: 0;
    padding-inline: 0;
    text-align: start;
  }
  /* A long heading would take the names' room. */
  @media (max-width: 420px) {
    .eyebrow {
      letter-spacing: 0;
      text-transform: none;
    }
  }
  .winner {
    background: var(--brass-soft);
  }
</style>
