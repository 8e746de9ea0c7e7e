<!-- @component One player in full, and for a seat played here all that it may do, in or out of turn. -->
<script lang="ts">
  import { canRaise, netWorth, type Seat } from '@freehold/engine';
  import { say, t } from '@freehold/i18n';
  import { describeJailCards, jailName, nameOf } from '@freehold/narration';
  import { mayManage, panelActionsOf } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { tagged } from '$lib/kit/markup.ts';
  import Piece from '$lib/kit/Piece.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import ActionButton from '../decision/ActionButton.svelte';
  import DeedList from '../DeedList.svelte';
  import Figures from '../Figures.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import HandOver from './HandOver.svelte';
  import TableDialog from './TableDialog.svelte';

  let { seat }: { seat: Seat } = $props();

  const screen = useScreen();
  const { state, ownSeats, view } = $derived(screen);
  const player = $derived(state.players[seat]);
  const own = $derived(ownSeats.includes(seat));
  const rival = $derived(!own && !player.bankrupt && ownSeats.length > 0 && state.rules.trading);
</script>

{#snippet actions()}
  {#if own}
    {#if mayManage(state, seat)}
      <Button icon="home" onclick={() => screen.open({ kind: 'property', seat })}>{t`Manage deeds`}</Button>
    {/if}
    {#each panelActionsOf(state, seat) as action (action.command.type)}
      <ActionButton {action} icon={action.command.type === 'offer' ? 'trade' : undefined} />
    {/each}
  {:else}
    <Button variant="primary" icon="trade" onclick={() => screen.trade(ownSeats[0], seat)}>
      {t`Make an offer`}
    </Button>
  {/if}
{/snippet}

<TableDialog title={player.name} footer={own || rival ? actions : undefined}>
  <div class="stack">
    <p class="line">
      <Piece {player} {seat} size={40} />
      <span>
        {#if player.bankrupt}{t`Bankrupt.`}{:else if player.inJail}{t`In ${jailName(state)}.`}{:else}
          <Sentence phrase={say`On ${tagged('bdi', nameOf(state.board.squares[player.at]))}.`} />
        {/if}
        {#if player.jailCards.length > 0}{t`Holds ${describeJailCards(state, player.jailCards.length)}.`}{/if}
      </span>
    </p>
    {#if state.rules.money}
      <Figures
        {state}
        sums={[
          [t`Cash`, player.cash],
          [t`Can raise`, state.rules.raisingMoney && canRaise(state, seat)],
          [t`Net worth`, netWorth(state, seat)],
        ]}
      />
    {/if}
    <DeedList {state} {seat} />
    {#if view.features.handOver && !player.bankrupt && !state.result}<HandOver {seat} />{/if}
  </div>
</TableDialog>

<style>
  p {
    gap: var(--space-3);
  }
</style>
