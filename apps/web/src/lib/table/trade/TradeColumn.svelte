<!-- @component What one player gives in a trade being written: cash, deeds and jail cards. -->
<script lang="ts">
  import { atScale, type GameState, type Items, type Seat } from '@freehold/engine';
  import { capitalized, meaning, say, t } from '@freehold/i18n';
  import { formatMoney, jailWord, shortMoney } from '@freehold/narration';
  import { toggleDeed, tradableDeeds } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import { drawn } from '$lib/kit/markup.ts';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { disabledFor } from '$lib/kit/tooltip.ts';
  import AmountBox from '../AmountBox.svelte';
  import DeedName from '../DeedName.svelte';

  interface Props {
    state: GameState;
    seat: Seat;
    partner: Seat;
    items: Items;
    onchange: (items: Items) => void;
  }

  let { state, seat, partner, items, onchange }: Props = $props();

  const CASH_STEP = 50;
  const step = $derived(atScale(state.layout, CASH_STEP));

  const id = $props.id();
  const player = $derived(state.players[seat]);
  const deeds = $derived(tradableDeeds(state, seat, partner, items));

  function setCash(cash: number | null): void {
    onchange({ ...items, cash: Math.max(0, Math.floor(cash ?? 0)) });
  }
</script>

<div class="column" role="group" aria-labelledby={id} style:--seat={seatInk(seat)}>
  {#snippet name()}<PlayerName {player} {seat} />{/snippet}
  <p {id}><Sentence phrase={say`${drawn(name)} gives`} /></p>
  <label class="muted" for="{id}-cash">{t`Cash, of ${formatMoney(state, player.cash)}`}</label>
  <div class="cash" data-repeats>
    <Button
      icon="minus"
      label={t`${formatMoney(state, step)} less`}
      onclick={() => setCash(items.cash - step)}
    />
    <AmountBox
      id="{id}-cash"
      board={state.board}
      placeholder="0"
      bind:amount={() => items.cash || null, setCash}
    />
    <Button
      icon="plus"
      label={meaning('of money')`${formatMoney(state, step)} more`}
      onclick={() => setCash(Math.min(player.cash, items.cash + step))}
    />
  </div>
  {#each deeds as { square, disabled } (square)}
    {const chosen = $derived(items.squares.includes(square))}
    {const blocked = $derived(chosen ? null : disabled)}
    <label class="item line">
      <input
        class="covering"
        type="checkbox"
        checked={chosen}
        aria-disabled={blocked ? true : undefined}
        onclick={(event) => (blocked ? event.preventDefault() : onchange(toggleDeed(items, square)))}
        {@attach disabledFor(blocked)}
      />
      <DeedName {state} {square} />
      {#if blocked}<Icon name="home" size={15} />{:else}<small class="muted figure">
          {shortMoney(state, state.layout.prices[square])}
        </small>{/if}
    </label>
  {:else}
    <small class="muted">{t`No deeds`}</small>
  {/each}
  {#each { length: Math.max(player.jailCards.length, items.cards) }, card (card)}
    <label class="item line">
      <input
        class="covering"
        type="checkbox"
        bind:checked={
          () => card < items.cards, (checked) => onchange({ ...items, cards: checked ? card + 1 : card })
        }
      />
      <Icon name="ticket" size={16} /> <b>{capitalized(t`${jailWord(state)} card`)}</b>
    </label>
  {/each}
</div>

<style>
  .column {
    gap: var(--space-1);
    font-size: 0.9rem;
    container-type: inline-size;
  }
  p {
    position: sticky;
    top: -4px;
    z-index: 2;
    background: var(--surface);
    padding: var(--space-1) 0 6px;
    border-bottom: 2px solid var(--seat);
    font-size: 1rem;
  }
  p > :global(.sentence) {
    display: flex;
    align-items: center;
    gap: 0.3em;
    overflow-wrap: normal;
  }
  .cash {
    display: flex;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
    --control: 38px;
  }
  .cash :global(input) {
    flex: 1;
    width: 0;
    padding-inline: 2px;
    font-size: 1rem;
    font-weight: 650;
    text-align: center;
  }
  .item {
    position: relative;
    gap: 6px;
    min-height: calc(var(--control) - 4px);
    padding: 2px 8px 2px 30px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .item::before {
    position: absolute;
    left: 8px;
    width: 15px;
    height: 15px;
    border: 1.5px solid var(--line-strong);
    border-radius: 4px;
    content: '';
  }
  .item:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .item:has(:checked)::before {
    width: 14px;
    height: 8px;
    margin-top: -3px;
    border: solid var(--accent);
    border-width: 0 0 2.5px 2.5px;
    border-radius: 0;
    rotate: -50deg;
  }
  .item:has([aria-disabled]) {
    border-style: dashed;
    color: var(--ink-soft);
  }
  .item:has([aria-disabled])::before {
    opacity: 0.3;
  }
  .item input {
    z-index: 1;
    scroll-margin-top: 40px;
  }
  .item > :global(.deed) {
    flex: 1;
  }
  @container (max-width: 220px) {
    .item {
      font-size: 0.8rem;
    }
    .item > :global(.deed + *) {
      display: none;
    }
  }
</style>
