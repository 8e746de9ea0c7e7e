<!-- @component Everyone's chances through a game, and at the replay's cursor. A click moves the cursor. -->
<script lang="ts">
  import type { Review } from '@freehold/analysis';
  import { t } from '@freehold/i18n';
  import { formatChance } from '@freehold/narration';
  import { chancePoints } from '@freehold/views/review';
  import Piece from '$lib/kit/Piece.svelte';
  import WorthGraph from '$lib/table/WorthGraph.svelte';
  import type { Study } from '../study.svelte.ts';

  let { study, review }: { study: Study; review: Review } = $props();

  const scale = {
    describe: (summary: string) => t`Chance of winning over time: ${summary}.`,
    top: 100,
    format: (percent: number) => formatChance(percent / 100),
  };
  const points = $derived(chancePoints(study.replay, review));
  const { step, state: cast } = $derived(study.view);
</script>

<ul class="plain-list" aria-label={t`Chance of winning at this step`}>
  {#each review.chances[step] ?? [] as chance, seat (seat)}
    <li class="line">
      <Piece player={cast.players[seat]} {seat} size={18} />
      <span class="visually-hidden">{cast.players[seat].name}</span>
      <b class="figure">{formatChance(chance)}</b>
    </li>
  {/each}
</ul>
<div><WorthGraph {points} {cast} {scale} {step} onselect={study.cursor.goTo} /></div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-2);
  }
  li {
    gap: var(--space-1);
    min-width: 4.2em;
  }
  div {
    height: clamp(90px, 21cqh, 190px);
    margin-inline: -8px -4px;
  }
</style>
