<!-- @component What lies between a prompt and its buttons. `seat` is the person here who decides, if there is one. -->
<script lang="ts">
  import { current, type Seat } from '@freehold/engine';
  import { actionOf, debtView, planRaising } from '@freehold/table';
  import DeedName from '../DeedName.svelte';
  import Figures from '../Figures.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import Bidding from './Bidding.svelte';
  import OfferTerms from './OfferTerms.svelte';
  import Raising from './Raising.svelte';

  let { seat }: { seat: Seat | null } = $props();

  const screen = useScreen();
  const { state } = $derived(screen);
  const wait = $derived(state.wait?.to);
</script>

{#if wait === 'bid'}
  <Bidding {seat} />
{:else if wait === 'offer'}
  <OfferTerms />
{:else if wait === 'debt'}
  {const { owed, cash, canRaise, suggestion } = $derived(debtView(state))}
  <Figures {state} sums={{ Owed: owed, Cash: cash, 'Can raise': canRaise }} />
  {#if seat !== null && suggestion}
    <Raising plan={suggestion} label="Pay this way" />
  {:else if seat !== null}
    <p class="muted">
      Selling and mortgaging everything would not be enough.{state.rules.trading
        ? ' Only a trade could help.'
        : ''}
    </p>
  {/if}
{:else if wait === 'transfer' && seat !== null}
  {#each current(state, 'transfer').squares as square (square)}
    <div class="row transfer" role="group" aria-label={state.board.squares[square].name}>
      <DeedName {state} {square} />
      <ActionButton size="small" action={actionOf(state, { type: 'unmortgage', seat, square })} />
    </div>
  {/each}
  <p class="muted">Keeping a mortgage costs its interest now, and again when it is lifted.</p>
{:else if wait === 'purchase' && seat !== null}
  {const { cash, at } = $derived(state.players[seat])}
  {const price = $derived(state.layout.prices[at])}
  {const plan = $derived(cash < price ? planRaising(state, seat, price) : null)}
  {#if plan && cash + plan.cash >= price}<Raising {plan} label="Raise the price" />{/if}
{/if}

<style>
  p {
    font-size: var(--text-sm);
  }
  .transfer {
    justify-content: space-between;
  }
</style>
