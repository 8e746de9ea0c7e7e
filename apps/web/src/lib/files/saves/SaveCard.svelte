<!-- @component A saved game as a card that is one link: who owns what, who plays, and how far it has come. -->
<script lang="ts">
  import { NOBODY } from '@freehold/engine';
  import {
    describeBoardName,
    describeMark,
    describeOwnResult,
    describeProgress,
    describeWhen,
    RULE_SET_CAPTIONS,
  } from '@freehold/narration';
  import type { Snippet } from 'svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { seatColor } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Thumbnail from '$lib/kit/Thumbnail.svelte';
  import { titleOf, type SaveSummary } from './saves.ts';

  interface Props {
    save: SaveSummary;
    href: string;
    /** Buttons, which lie above the link. */
    actions?: Snippet;
  }

  let { save, href, actions }: Props = $props();

  const PIECES_SHOWN = 8;

  const own = $derived(describeOwnResult(save.players, save.result));
  const marks = $derived(save.bookmark?.marks ?? []);
</script>

<article class="card link-card">
  <Thumbnail colors={save.owners.map((seat) => (seat === NOBODY ? undefined : seatColor(seat)))} />
  <div class="words">
    <h3 class="truncated"><a {href}><Sentence phrase={titleOf(save)} /></a></h3>
    <p class={['truncated fine', { over: save.result }]}>
      <Sentence phrase={describeProgress(save, save)} />
    </p>
    <p class="muted fine">
      {RULE_SET_CAPTIONS[save.rules].label} · <bdi>{describeBoardName(save.board)}</bdi> · {describeWhen(
        save.playedAt,
        Date.now(),
      )}
    </p>
    {#if own || marks.length > 0}
      <p class="row tags">
        {#if own}<span class={['tag', own.isWin ? 'good' : 'bad']}>{own.label}</span>{/if}
        {#each marks as mark (mark)}<span class="tag">{describeMark(mark)}</span>{/each}
      </p>
    {/if}
    <div class="foot">
      <span class="pieces">
        {#each save.players.slice(0, PIECES_SHOWN) as player, seat (seat)}
          <span class={{ out: player.bankrupt }}><Piece {player} {seat} size={22} /></span>
        {/each}
      </span>
      <span class="actions">{@render actions?.()}</span>
    </div>
  </div>
</article>

<style>
  .over {
    color: var(--brass);
    font-weight: 650;
  }
  .tags {
    --gap: var(--space-1);
    margin-top: 3px;
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
  }
  .pieces {
    display: flex;
    min-width: 0;
    padding-inline-end: 12px;
  }
  .pieces span {
    flex: 0 1 20px;
    min-width: 0;
  }
  .out {
    opacity: 0.35;
  }
  .actions {
    position: relative;
    display: flex;
  }
</style>
