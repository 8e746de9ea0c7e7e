<!-- @component Saved games as a grid of cards: the latest few, and the rest on request. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import SaveCard from './SaveCard.svelte';
  import type { SaveSummary } from './saves.ts';

  interface Props {
    saves: readonly SaveSummary[];
    /** Where a card leads. */
    hrefOf: (save: SaveSummary) => string;
    actions?: Snippet<[SaveSummary]>;
  }

  let { saves, hrefOf, actions: actionsOf }: Props = $props();

  const AT_FIRST = 6;
  const MORE = 30;
  let shown = $state(AT_FIRST);
</script>

<ul class="plain-list">
  {#each saves.slice(0, shown) as save (save.id)}
    <li>
      <SaveCard {save} href={hrefOf(save)}>
        {#snippet actions()}{@render actionsOf?.(save)}{/snippet}
      </SaveCard>
    </li>
  {/each}
</ul>
{#if saves.length > shown}
  <p><Button icon="down" onclick={() => (shown += MORE)}>{t`Show more (${saves.length - shown})`}</Button></p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    gap: var(--space-4);
  }
  p {
    margin-top: var(--space-4);
    text-align: center;
  }
</style>
