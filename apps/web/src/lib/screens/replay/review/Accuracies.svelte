<!-- @component Each player's accuracy, as a figure over a bar. The tiles keep their room until the figures come. -->
<script lang="ts">
  import type { Review } from '@freehold/analysis';
  import type { Position } from '@freehold/engine';
  import { describeAccuracy } from '@freehold/narration';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';

  let { cast, review }: { cast: Position; review: Review } = $props();
</script>

<dl>
  {#each cast.players as player, seat (seat)}
    {const accuracy = $derived(review.accuracies.at(seat))}
    {const words = $derived(accuracy && describeAccuracy(accuracy))}
    <div style:--seat={seatInk(seat)} style:--share="{accuracy?.figure ?? 0}%">
      <dt><PlayerName {player} {seat} /></dt>
      <dd class="figure">{words?.figure ?? '…'}</dd>
      <dd class="muted">{words?.basis}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: var(--space-2) var(--space-3);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 2px;
  }
  dt {
    display: flex;
    min-width: 0;
  }
  .figure {
    font-size: 1.05rem;
    font-weight: 700;
  }
  .muted {
    grid-column: span 2;
    min-height: calc(1lh + 7px);
    padding-top: 7px;
    background: linear-gradient(to right, var(--seat) var(--share), var(--line) 0) 0 1px / 100% 4px no-repeat;
    font-size: var(--text-xs);
  }
  @container (max-width: 444px) {
    dl:has(> :nth-child(4)) {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
