<!-- @component The open offer as what each player would get, and what that would mean for them. -->
<script lang="ts">
  import type { Offer } from '@freehold/engine';
  import { say, t } from '@freehold/i18n';
  import { describeJailCards, formatMoney } from '@freehold/narration';
  import { tradeSides } from '@freehold/views';
  import Icon from '$lib/kit/Icon.svelte';
  import { drawn } from '$lib/kit/markup.ts';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import DeedName from '../DeedName.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TradeEffects from '../TradeEffects.svelte';

  let { offer }: { offer: Offer } = $props();
  const screen = useScreen();
  const { state } = $derived(screen);

  const [maker, taker] = $derived(tradeSides(state, offer));
</script>

<div class="terms">
  {#each [{ side: taker, gets: offer.give }, { side: maker, gets: offer.get }] as { side, gets } (side.seat)}
    <div class="side column well">
      {#snippet name()}<PlayerName player={state.players[side.seat]} seat={side.seat} />{/snippet}
      <p><Sentence phrase={say`${drawn(name)} gets`} /></p>
      <ul class="plain-list">
        {#each gets.squares as square (square)}
          <li>
            <button onclick={() => screen.open({ kind: 'square', square })}>
              <DeedName {state} {square} />
            </button>
          </li>
        {/each}
        {#if gets.cash > 0}<li>
            <Icon name="coins" size={15} /> <b>{formatMoney(state, gets.cash)}</b>
          </li>{/if}
        {#if gets.cards > 0}<li>
            <Icon name="ticket" size={15} /> <b>{describeJailCards(state, gets.cards)}</b>
          </li>{/if}
        {#if gets.squares.length + gets.cash + gets.cards === 0}<li class="muted">{t`Nothing`}</li>{/if}
      </ul>
      <TradeEffects {state} {side} />
    </div>
  {/each}
</div>
{@render screen.extensions.tradeExtra?.(offer, screen.view)}

<style>
  .terms {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    font-size: 0.9rem;
  }
  .side {
    gap: var(--space-1);
    padding: var(--space-2);
  }
  p > :global(.sentence),
  li,
  button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 24px;
    overflow-wrap: normal;
  }
  ul {
    flex: 1;
  }
</style>
