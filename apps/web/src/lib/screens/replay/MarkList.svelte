<!-- @component The trades, completed groups and bankruptcies around the cursor, in words. It fills its parent. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Sentence from '$lib/kit/Sentence.svelte';
  import MarkIcon from './MarkIcon.svelte';
  import StepRow from './StepRow.svelte';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  /** How many marks are listed on each side of the cursor. */
  const REACH = 40;

  const { marks } = $derived(study.replay);
  const latest = $derived(marks.findLastIndex(({ step }) => step <= study.view.step));
  const first = $derived(Math.max(0, latest - REACH));

  function reveal(list: HTMLElement): void {
    const row = list.children[Math.max(0, latest - first)] as HTMLElement;
    const isInSight =
      row.offsetTop >= list.scrollTop &&
      row.offsetTop + row.offsetHeight <= list.scrollTop + list.clientHeight;
    if (!isInSight) list.scrollTop = row.offsetTop - list.clientHeight / 3;
  }
</script>

<section class="card column fine">
  <h2 class="eyebrow">{t`Marks`}</h2>
  <ol class="plain-list" {@attach reveal}>
    {#each marks.slice(first, latest + REACH) as mark, place (mark)}
      <StepRow {study} step={mark.step} isTabStop={place === Math.max(0, latest - first)}>
        <span class="sign"><MarkIcon {mark} /></span><Sentence phrase={mark.phrase} />
      </StepRow>
    {/each}
  </ol>
</section>

<style>
  section {
    height: 100%;
    overflow: clip;
    contain: size;
  }
  h2 {
    padding: 10px var(--space-3) 6px;
  }
  ol {
    position: relative;
    overflow-y: auto;
  }
  .sign {
    margin-block: -3px;
  }
</style>
