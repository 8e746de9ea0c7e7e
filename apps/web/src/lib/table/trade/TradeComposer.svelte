<!-- @component Writes an offer or a counter-offer in two columns, and says at each edit what it would do. -->
<script lang="ts">
  import { NO_ITEMS, pending, rivalsOf, type Seat } from '@freehold/engine';
  import { meaning, t } from '@freehold/i18n';
  import { draftCommand, draftProblem, newDraft, tradeSides, type TradeDraft } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import SeatChoice from '../SeatChoice.svelte';
  import TableDialog from '../sheets/TableDialog.svelte';
  import TradeEffects from '../TradeEffects.svelte';
  import TradeColumn from './TradeColumn.svelte';
  import TradeSuggestion from './TradeSuggestion.svelte';

  let { draft = $bindable() }: { draft: TradeDraft } = $props();

  const screen = useScreen();
  const { state, ownSeats } = $derived(screen);
  const { from, to } = $derived(draft);

  /** An offer can be withdrawn, or arrive, while the answer to it is being written. */
  const counter = $derived(pending(state, 'offer')?.from === to && state.wait?.seat === from);
  const problem = $derived(draftProblem(state, { ...draft, counter }));
  const empty = $derived(
    [draft.give, draft.get].every(({ cash, squares, cards }) => !cash && !cards && !squares.length),
  );

  function chooseMaker(seat: Seat): void {
    draft = newDraft(seat, seat === to ? from : to);
  }

  async function send(): Promise<void> {
    // An amount that cannot be read would otherwise be sent as none.
    if (document.querySelector<HTMLInputElement>('dialog[open] input:invalid')?.reportValidity() === false)
      return;
    if (!(await screen.send(draftCommand({ ...draft, counter })))) return;
    screen.close();
    draft = newDraft(from, to);
  }
</script>

<TableDialog title={counter ? t`Counter-offer` : meaning('noun')`Trade`} size="large" anchored>
  <div class="stack" style:--gap="var(--space-2)">
    {#if !counter && ownSeats.length > 1}
      <SeatChoice label={t`From`} {state} seats={ownSeats} value={from} onchange={chooseMaker} />
    {/if}
    <div class="partner">
      {#if !counter && rivalsOf(state, from).length > 1}
        <SeatChoice
          label={t`With`}
          {state}
          seats={rivalsOf(state, from)}
          value={to}
          onchange={(seat) => (draft = { ...draft, to: seat, get: NO_ITEMS })}
        />
      {/if}
      {#if screen.view.features.hints}<TradeSuggestion bind:draft />{/if}
    </div>
    <div class="columns">
      <TradeColumn
        {state}
        seat={from}
        partner={to}
        items={draft.give}
        onchange={(give) => (draft = { ...draft, give })}
      />
      <TradeColumn
        {state}
        seat={to}
        partner={from}
        items={draft.get}
        onchange={(get) => (draft = { ...draft, get })}
      />
    </div>
    {@render screen.extensions.tradeExtra?.(draft, screen.view)}
  </div>
  {#snippet footer()}
    <div class="columns effects" role="status">
      {#each tradeSides(state, draft) as side (side.seat)}
        <div>
          <span class="visually-hidden">{state.players[side.seat].name}:</span>
          <TradeEffects {state} {side} />
        </div>
      {/each}
    </div>
    <p class={['muted fine', { problem: problem && !empty }]} role="status">
      {empty ? t`Choose what each side gives.` : problem}
    </p>
    <Button variant="primary" disabledBecause={problem} onclick={send}>
      {counter ? t`Send counter-offer` : t`Send offer`}
    </Button>
  {/snippet}
</TableDialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(8px, 2vw, 20px);
  }
  .partner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .partner:not(:has(*)) {
    display: none;
  }
  .effects {
    width: 100%;
  }
  p {
    flex: 1 1 8em;
    line-height: 1.25;
  }
  .problem {
    color: var(--danger);
    font-weight: 600;
  }
  @media (max-height: 480px) {
    .effects :global(ul) {
      display: flex;
      flex-wrap: wrap;
      column-gap: var(--space-3);
      font-size: var(--text-xs);
    }
  }
</style>
