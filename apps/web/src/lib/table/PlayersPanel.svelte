<!-- @component The players at one moment: whose move it is, their cash, and their deeds by group. It needs no table. -->
<script lang="ts">
  import type { GameState, Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeBot, describeJailCards, formatMoney, jailName, shortMoney } from '@freehold/narration';
  import type { Snippet } from 'svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import DeedStrip from './DeedStrip.svelte';

  interface Props {
    state: GameState;
    /** Sets the players side by side, with names and cash alone. */
    dense?: boolean;
    /** Makes each player a button. */
    onselect?: (seat: Seat) => void;
    badge?: Snippet<[Seat]>;
  }

  let { state, dense = false, onselect, badge }: Props = $props();

  const { players, rules } = $derived(state);
  const inJail = $derived(t`In ${jailName(state)}`);
  const tiled = $derived(dense || players.length > 8);

  function keepInView(row: HTMLElement): void {
    row.scrollIntoView({ block: 'nearest' });
  }
</script>

<ul class={['plain-list', { tiled, crowded: players.length > 5 }]} aria-label={t`Players`}>
  {#each players as player, seat (seat)}
    {const moving = $derived(!state.result && !player.bankrupt && state.turn.seat === seat)}
    <li {@attach moving && players.length > 8 && keepInView}>
      <!-- svelte-ignore a11y_no_static_element_interactions (it is a button whenever it has a handler) -->
      <svelte:element
        this={onselect ? 'button' : 'div'}
        class={['player', { moving, out: player.bankrupt }]}
        style:--seat={seatInk(seat)}
        data-seat={seat}
        onclick={onselect && (() => onselect(seat))}
      >
        <span class="piece"><Piece {player} {seat} size="100%" /></span>
        <span class="who line">
          <bdi title={player.name}>{player.name}</bdi>
          {#if moving}<span class="visually-hidden">{t`to move`}</span>{/if}
          {#if player.bot && !tiled}<small>{describeBot(player.bot)}</small>{/if}
          <span class="badge">{@render badge?.(seat)}</span>
        </span>
        <span class="purse line">
          {#if player.inJail}
            <span class="mark" role="img" aria-label={inJail} title={inJail}>
              <Icon name="jail" size={15} />
            </span>
          {/if}
          {#if player.jailCards.length > 0}
            {const cards = $derived(describeJailCards(state, player.jailCards.length))}
            <span class="mark" role="img" aria-label={cards} title={cards}>
              <Icon name="ticket" size={15} />
            </span>
          {/if}
          {#if player.bankrupt}
            <small>
              {player.cash < 0 && !tiled ? t`${shortMoney(state, player.cash)}, bankrupt` : t`Bankrupt`}
            </small>
          {:else if rules.money}
            <span class="cash figure" data-purse={seat} title={formatMoney(state, player.cash)}>
              {shortMoney(state, player.cash)}
            </span>
          {:else}
            <small class="figure">{t`Square ${player.at}`}</small>
          {/if}
        </span>
        {#if rules.money && !tiled && !player.bankrupt}
          <span class="deeds"><DeedStrip {state} {seat} /></span>
        {/if}
      </svelte:element>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .player {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 10px;
    width: 100%;
    height: 100%;
    padding: 8px 12px 8px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    text-align: start;
  }
  @media (hover: hover) {
    button.player:hover {
      border-color: var(--line-strong);
    }
  }
  .moving {
    border-color: var(--seat);
    box-shadow:
      inset 4px 0 0 var(--seat),
      0 0 0 1px var(--seat),
      var(--shadow-1);
  }
  .piece {
    display: flex;
    grid-row: span 2;
    width: 36px;
    height: 36px;
  }
  .who,
  .purse {
    gap: 6px;
    min-width: 0;
  }
  .player:not(:has(.deeds)) > * {
    grid-row: 1;
  }
  bdi {
    overflow: hidden;
    font-weight: 680;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
    max-width: 9em;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .mark {
    display: flex;
    color: var(--brass);
  }
  .cash {
    font: 620 1.15rem var(--font-display);
  }
  .deeds {
    grid-column: 2 / -1;
    margin-top: 3px;
  }
  .out {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  .out .piece {
    height: 24px;
    filter: grayscale(1);
    opacity: 0.6;
  }
  .crowded {
    --deed: 9px;
    gap: 4px;
  }
  .crowded .player {
    padding-block: 3px 5px;
  }
  .crowded .piece {
    width: 28px;
  }
  .tiled {
    grid-template-columns: repeat(auto-fit, minmax(82px, 1fr));
    gap: 4px;
  }
  /* Four keep to one row on the narrowest phone, where a second is scrolled out of sight. */
  .tiled:not(.crowded) {
    grid-template-columns: repeat(auto-fit, minmax(min(82px, 25% - 3px), 1fr));
  }
  .tiled .player {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 3px;
    padding: 4px 4px 3px 6px;
    border-radius: var(--radius);
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  .tiled .moving {
    box-shadow:
      inset 0 -3px 0 var(--seat),
      0 0 0 1px var(--seat);
  }
  .tiled .piece {
    width: 18px;
    height: 18px;
  }
  .tiled .player .purse {
    flex-direction: row-reverse;
    grid-area: 2 / 1 / 3 / 3;
    justify-content: start;
    gap: 0;
  }
  .badge {
    display: contents;
  }
  /* On a tile it sits on the edge, and leaves the name its room. */
  .tiled .badge {
    position: absolute;
    top: -5px;
    right: -2px;
    display: flex;
    line-height: 1.1;
    scale: 0.9;
  }
  .tiled .cash {
    font-size: 0.95rem;
  }
  .tiled .purse > :last-child {
    margin-right: auto;
  }
</style>
