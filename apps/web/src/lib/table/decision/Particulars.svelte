<!-- @component What lies between a prompt and its buttons. `seat` is the person here who decides, if there is one. -->
<script lang="ts">
  import { current, type Seat } from '@freehold/engine';
  import { actionOf, debtView, describeRaising, type Plan } from '@freehold/table';
  import Sentence from '$lib/design/Sentence.svelte';
  import DeedName from '../DeedName.svelte';
  import Figures from '../Figures.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import Bidding from './Bidding.svelte';
  import OfferTerms from './OfferTerms.svelte';

  let { seat, raising }: { seat: Seat | null; raising: Plan | null } = $props();

  const screen = useScreen();
  const { state } = $derived(screen);
  const wait = $derived(state.wait?.to);
</script>

{#if wait === 'bid'}
  <Bidding />
{:else if wait === 'offer'}
  <OfferTerms />
{:else if wait === 'debt'}
  {const { owed, cash, canRaise, suggestion } = $derived(debtView(state))}
  <Figures {state} sums={{ Owed: owed, Cash: cash, 'Can raise': canRaise }} />
  {#if seat !== null && !suggestion}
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
{/if}
{#if raising}<p class="raising"><Sentence phrase={describeRaising(state, raising)} cast={state} /></p>{/if}

<style>
  p {
    font-size: var(--text-sm);
  }
  .transfer {
    justify-content: space-between;
  }
  .raising {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.9rem;
  }
</style>
