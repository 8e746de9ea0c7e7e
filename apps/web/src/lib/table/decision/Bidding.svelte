<!-- @component The open auction: who is still in, and for a bidder here one-tap raises, any amount, and a standing limit. -->
<script lang="ts">
  import type { Auction } from '@freehold/engine';
  import { meaning, t } from '@freehold/i18n';
  import { exactShortMoney, formatMoney, nameOf } from '@freehold/narration';
  import { auctionView, describeStandingBid, raiseOf } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import AmountBox from '../AmountBox.svelte';
  import { keyFor } from '../keys.ts';
  import { useScreen } from '../screen.svelte.ts';

  let { auction }: { auction: Auction } = $props();
  const MOST_NAMES = 4;

  const screen = useScreen();
  const game = $derived(screen.state);

  /** The panel stays in place while others bid, so that a limit can be typed meanwhile. */
  const seat = $derived(
    auction.bidders.find(
      (bidder) =>
        screen.ownSeats.includes(bidder) && screen.view.standingBids.every((bid) => bid.seat !== bidder),
    ),
  );
  const bidding = $derived(seat === undefined ? null : { seat, ...auctionView(game, seat, screen.street) });

  /** Each bidder starts with an empty box, since the last one's limit is not theirs to see. */
  let amount: number | null = $derived((void seat, null));

  let box: HTMLInputElement | undefined = $state();
  const typed = $derived(
    bidding && amount !== null ? raiseOf(game, bidding.seat, amount, bidding.street) : null,
  );
  const problem = $derived(typed ? typed.disabled : t`Type an amount first.`);

  const limitProblem = $derived.by(() => {
    if (!bidding || amount === null) return t`Type your limit first.`;
    return amount >= bidding.lowest
      ? null
      : t`The limit must be ${formatMoney(game, bidding.lowest)} or more.`;
  });

  async function bidTyped(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (typed && (await screen.send(typed.command))) leaveBox();
  }

  function leaveBox(): void {
    amount = null;
    box?.blur();
  }
</script>

<ul class="plain-list bidders fine" aria-label={t`Still bidding`}>
  {#each auction.bidders.toSorted((a, b) => a - b) as bidder (bidder)}
    <li class={['line', { leads: bidder === auction.highBidder }]}>
      {const player = $derived(game.players[bidder])}
      {#if bidder === auction.highBidder}
        {const bid = $derived(exactShortMoney(game, auction.highBid))}
        <span class="visually-hidden">{t`${player.name} leads with ${bid}`}</span>
        <span class="lead" aria-hidden="true">
          <PlayerName {player} seat={bidder} /><b class="figure">{bid}</b>
        </span>
      {:else if auction.bidders.length <= MOST_NAMES}
        <PlayerName {player} seat={bidder} />
      {:else}
        <Piece {player} seat={bidder} size="1.4em" /><span class="visually-hidden">{player.name}</span>
      {/if}
    </li>
  {/each}
</ul>

{#each screen.view.standingBids as standing (standing.seat)}
  <p class="row standing">
    <Sentence phrase={describeStandingBid(screen.view, standing)} />
    <Button size="small" onclick={() => screen.table.bidUpTo(standing.seat, null)}>{t`Stop`}</Button>
  </p>
{/each}

{#if bidding}
  {#if bidding.streets.length > 0}
    <label class="row">
      {t`To build on`}
      <select
        value={bidding.street}
        onchange={(event) => (screen.street = Number(event.currentTarget.value))}
      >
        {#each bidding.streets as street (street)}
          <option value={street}>{nameOf(game.board.squares[street])}</option>
        {/each}
      </select>
    </label>
  {/if}
  <div class="raises" role="group" aria-label={meaning('higher bids')`Raises`}>
    {#each bidding.raises as { command, label, disabled }, place (place)}
      <Button
        variant={place === 0 ? 'primary' : 'plain'}
        data-command="bid"
        {label}
        shortcut={place === 0 ? keyFor('bid') : undefined}
        disabledBecause={disabled}
        onclick={() => screen.send(command)}
      >
        {const amount = $derived(exactShortMoney(game, command.amount))}
        {place === 0 ? t`Bid ${amount}` : amount}
      </Button>
    {/each}
  </div>
  <form onsubmit={bidTyped} novalidate>
    <AmountBox board={game.board} aria-label={t`Amount`} placeholder={t`Amount`} bind:box bind:amount />
    <Button type="submit" disabledBecause={problem}>{t`Bid`}</Button>
    <Button
      disabledBecause={limitProblem}
      onclick={() => screen.table.bidUpTo(bidding.seat, amount, bidding.street)}
    >
      {t`Bid for me up to ${amount === null ? '…' : exactShortMoney(game, amount)}`}
    </Button>
  </form>
{/if}

<style>
  .bidders {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  li {
    position: relative;
    gap: 0.4em;
    max-width: 10em;
    padding: 2px 3px;
    border-radius: 99px;
    background: var(--sunken);
  }
  .lead {
    display: contents;
  }
  .leads {
    background: var(--brass-soft);
    box-shadow: inset 0 0 0 1.5px var(--brass-bright);
  }
  .standing {
    justify-content: space-between;
  }
  .standing :global(.sentence),
  select,
  form :global(input) {
    flex: 1;
    min-width: 0;
  }
  .raises,
  form {
    display: flex;
    gap: 6px;
  }
  .raises > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }
  form :global(input) {
    width: 5em;
    min-width: 5.2em;
  }
  form :global(button) {
    padding-inline: 0.6em;
  }
  li:has(:global(bdi)) {
    padding-right: 9px;
  }
</style>
