<!-- @component A row of tabs over the panel of the one that is chosen. It fills its parent. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Tab {
    readonly label: string;
    readonly icon: IconName;
  }

  interface Props {
    tabs: readonly Tab[];
    /** The place of the chosen tab. */
    chosen: number;
    /** Follows the label of the tab at a place. */
    badge?: Snippet<[number]>;
    /** Puts each label under its icon, so that many tabs have room for theirs. */
    stacked?: boolean;
    children: Snippet;
  }

  let { tabs, chosen = $bindable(), badge, stacked = false, children }: Props = $props();

  const id = $props.id();

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const to = { ArrowRight: chosen + 1, ArrowLeft: chosen - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    chosen = (to + tabs.length) % tabs.length;
    event.currentTarget.parentElement?.querySelectorAll('button')[chosen].focus();
  }
</script>

<div class={['tabs', { stacked }]}>
  <div role="tablist" aria-label={t`Panels`}>
    {#each tabs as tab, place (place)}
      <button
        class="line muted fine"
        role="tab"
        id="{id}-{place}"
        title={tab.label}
        aria-selected={place === chosen}
        tabindex={place === chosen ? 0 : -1}
        onclick={() => (chosen = place)}
        onkeydown={step}
      >
        <Icon name={tab.icon} size={16} />
        <span class={{ 'visually-hidden': !stacked && tabs.length > 3 && place !== chosen }}>
          {tab.label}
        </span>
        {@render badge?.(place)}
      </button>
    {/each}
  </div>
  <div role="tabpanel" aria-labelledby="{id}-{chosen}">{@render children()}</div>
</div>

<style>
  .tabs {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }
  [role='tablist'] {
    display: flex;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }
  button {
    flex: 1 1 auto;
    justify-content: center;
    gap: 6px;
    height: calc(var(--control) - 2px);
    font-weight: 620;
    white-space: nowrap;
    outline-offset: -4px;
  }
  .stacked button {
    position: relative;
    flex-basis: 0;
    flex-direction: column;
    gap: 1px;
    height: 52px;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px 0 var(--accent);
  }
  [role='tabpanel'] {
    position: relative;
  }
</style>
