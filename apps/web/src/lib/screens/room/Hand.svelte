<!-- @component What a phone shows in place of the board, which is on the big screen: what is in play, and its player's deeds. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { formatMoney, nameOf } from '@freehold/narration';
  import Piece from '$lib/kit/Piece.svelte';
  import Centre from '$lib/table/centre/Centre.svelte';
  import DeedList from '$lib/table/DeedList.svelte';
  import { useScreen } from '$lib/table/screen.svelte.ts';

  let { seat }: { seat: Seat } = $props();

  const screen = useScreen();
  const { state } = $derived(screen.animator);
  const player = $derived(state.players[seat]);
</script>

<div class="hand column">
  <div class="stage"><Centre wordless /></div>
  <section class="card column" aria-label={t`Your deeds`}>
    <header class="line">
      <Piece {player} {seat} size={34} />
      <span class="who">
        <b class="figure">
          {player.bankrupt ? t`Bankrupt` : state.rules.money ? formatMoney(state, player.cash) : player.name}
        </b>
        <small class="muted truncated"><bdi>{nameOf(state.board.squares[player.at])}</bdi></small>
      </span>
    </header>
    <div class="scrolls">
      <DeedList {state} {seat} />
      {#if state.rules.money && !state.owners.includes(seat)}<p class="muted fine">{t`No deeds`}</p>{/if}
    </div>
  </section>
</div>

<style>
  .hand {
    gap: var(--space-1);
    height: 100%;
    container-type: size;
  }
  .stage {
    flex: 0 0 min(230px, 48%);
    overflow: hidden;
    border-radius: 12px;
    background: radial-gradient(var(--pine), var(--pine-deep));
    color: var(--on-pine);
    container-type: size;
  }
  /* What is in play is on the big screen too, and the deeds are not. */
  @container (max-height: 290px) {
    .stage {
      display: none;
    }
  }
  section {
    flex: 1 1 0;
    overflow: hidden;
    border-radius: 12px;
  }
  header {
    gap: var(--space-2);
    padding: 4px var(--space-1) 4px var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.15;
  }
  b {
    font: 620 1.25rem / 1.1 var(--font-display);
  }
  .scrolls {
    padding: var(--space-1);
  }
  p {
    padding: var(--space-2);
  }
</style>
