<!-- @component What a player might try next. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { suggestionsFor, type Summary } from '@freehold/learning/progress';
  import Notice from '$lib/kit/Notice.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import { wayTo } from './destinations.ts';
  import Part from './Part.svelte';
  import type { Learner } from './standing.ts';

  let { learner, summary }: { learner: Learner; summary: Summary } = $props();

  const suggestions = $derived(
    suggestionsFor(summary, { ...learner, isSaved: (id) => learner.saves.includes(id) }),
  );
</script>

{#if !learner.isStored}
  <Notice tone="danger">
    {t`This browser does not let Freehold store your progress, so it lasts only as long as this page.`}
  </Notice>
{/if}
<Part title={t`What to try next`}>
  <div class="tiles" style:--tile="330px">
    {#each suggestions as { label, why, destination }, place (label)}
      <Tile {label} note={why} tone={place === 0 ? 'main' : undefined} {...wayTo(destination)} />
    {/each}
  </div>
</Part>
