<!-- @component The latest games, each with its result, its marks, and its accuracy or the way to its review. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { GameResult } from '@freehold/learning/progress';
  import { describeWhen } from '@freehold/narration';
  import { hrefOf } from './destinations.ts';
  import type { Learner } from './standing.ts';

  let { games, learner }: { games: readonly GameResult[]; learner: Learner } = $props();

  const SHOWN = 8;
</script>

<ul class="plain-list">
  {#each games.slice(-SHOWN).reverse() as { at, won, words, marks, accuracy, save }, place (place)}
    <li class="line">
      <span class="row words">
        <b class={{ won }}>{words}</b>
        {#each marks as mark (mark)}<span class="tag">{mark}</span>{/each}
        <span class="muted fine">{describeWhen(at, learner.now)}</span>
      </span>
      {#if save && learner.saves.includes(save)}
        <a class="fine figure" href={hrefOf({ to: 'review', save })}>
          {accuracy === null ? t`Review` : t`Accuracy ${accuracy}`}
        </a>
      {:else if accuracy !== null}
        <span class="fine figure">{t`Accuracy ${accuracy}`}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 7px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .words {
    --gap: 2px 6px;
    flex: 1;
  }
  b {
    font-weight: 600;
  }
  .won {
    color: var(--good);
  }
</style>
