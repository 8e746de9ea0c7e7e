<!-- @component The log and the page's other panels: tabs on a desk, and on a phone buttons that open each as a sheet. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Tabs from '$lib/kit/Tabs.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Panel } from './extensions.ts';
  import { lazy } from './lazy.svelte.ts';
  import { useScreen } from './screen.svelte.ts';
  import TableLog from './TableLog.svelte';

  const screen = useScreen();

  const panels: Panel[] = $derived([
    { label: t`Log`, icon: 'list', content: log },
    ...(screen.state.rules.money ? [{ label: t`Net worth`, icon: 'graph', content: worth } as const] : []),
    ...(screen.extensions.panels ?? []),
  ]);
  let chosen = $state(0);
</script>

{#snippet log()}<TableLog />{/snippet}
{#snippet worth()}
  <div class="worth" {@attach () => void lazy.load()}>
    {#if lazy.parts}<lazy.parts.LiveWorth />{/if}
  </div>
{/snippet}
{#snippet badge(place: number)}
  {const { badge } = $derived(panels[place])}
  {#if badge}<span class="badge">
      <span aria-hidden="true">{badge}</span><span class="visually-hidden">{t`${badge} new`}</span>
    </span>{/if}
{/snippet}

<section class={['card', { docked: screen.docked }]} aria-label={t`Log and panels`}>
  {#if screen.docked}
    <div class="content"><TableLog /></div>
    <div class="openers">
      {#each panels as panel, place (place)}
        <span>
          <Tool icon={panel.icon} label={panel.label} onclick={() => screen.open({ kind: 'panel', panel })} />
          {@render badge(place)}
        </span>
      {/each}
    </div>
  {:else}
    <Tabs tabs={panels} bind:chosen {badge}>{@render panels[chosen].content(screen.view)}</Tabs>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    border-radius: 12px;
  }
  .content {
    position: relative;
    flex: 1;
    min-width: 0;
    mask: linear-gradient(transparent, #000 14px);
  }
  .worth {
    height: 100%;
    padding: var(--space-2);
  }
  .badge {
    min-width: 1.5em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 700;
    text-align: center;
  }
  .docked {
    border: 0;
    background: none;
    box-shadow: none;
    container-type: size;
  }
  .openers {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: end;
    max-width: 50%;
  }
  .openers > span {
    position: relative;
  }
  .openers .badge {
    position: absolute;
    top: 0;
    right: 0;
    pointer-events: none;
  }
  @container (min-height: 72px) {
    .openers {
      max-width: calc(2 * (var(--control) - 8px));
    }
  }
  @container (max-height: 35px) {
    .docked > * {
      display: none;
    }
  }

  @container (min-height: 108px) {
    .openers {
      flex-direction: column;
      flex-wrap: wrap-reverse;
      justify-content: start;
      max-width: none;
    }
  }
</style>
