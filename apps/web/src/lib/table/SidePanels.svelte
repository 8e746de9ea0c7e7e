<!-- @component The log and the page's other panels: tabs on a desk, and on a phone buttons that open each as a sheet. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import type { Panel } from './extensions.ts';
  import { lazy } from './lazy.svelte.ts';
  import { useScreen } from './screen.svelte.ts';
  import TableLog from './TableLog.svelte';

  const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

  const screen = useScreen();
  const id = $props.id();

  const panels: Panel[] = $derived([
    { label: t`Log`, icon: 'list', content: log },
    ...(screen.state.rules.money ? [{ label: t`Net worth`, icon: 'graph', content: worth } as const] : []),
    ...(screen.extensions.panels ?? []),
  ]);
  let chosen = $state(0);
  const shown = $derived((!screen.docked && panels[chosen]) || panels[0]);

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!(event.key in ARROWS)) return;
    const next = (panels.indexOf(shown) + ARROWS[event.key] + panels.length) % panels.length;
    chosen = next;
    event.currentTarget.parentElement?.querySelectorAll('button')[next].focus();
  }
</script>

{#snippet log()}<TableLog />{/snippet}
{#snippet worth()}
  <div class="worth" {@attach () => void lazy.load()}>
    {#if lazy.parts}<lazy.parts.LiveWorth />{/if}
  </div>
{/snippet}
{#snippet badge({ badge }: Panel)}
  {#if badge}<span class="badge">
      <span aria-hidden="true">{badge}</span><span class="visually-hidden">{t`${badge} new`}</span>
    </span>{/if}
{/snippet}

<section class={['card', { docked: screen.docked }]} aria-label={t`Log and panels`}>
  {#if screen.docked}
    <div class="content"><TableLog /></div>
    <div class="openers">
      {#each panels as panel (panel.label)}
        <span>
          <Button
            variant="quiet"
            size="small"
            icon={panel.icon}
            label={panel.label}
            onclick={() => screen.open({ kind: 'panel', panel })}
          />
          {@render badge(panel)}
        </span>
      {/each}
    </div>
  {:else}
    <div role="tablist" aria-label={t`Panels`}>
      {#each panels as panel, place (panel.label)}
        <button
          role="tab"
          id="{id}-{place}"
          title={panel.label}
          aria-selected={panel === shown}
          tabindex={panel === shown ? 0 : -1}
          onclick={() => (chosen = place)}
          onkeydown={step}
        >
          <Icon name={panel.icon} size={16} />
          <span class={{ 'visually-hidden': panels.length > 3 && panel !== shown }}>{panel.label}</span>
          {@render badge(panel)}
        </button>
      {/each}
    </div>
    <div class="content" role="tabpanel" aria-labelledby="{id}-{panels.indexOf(shown)}">
      {@render shown.content(screen.view)}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    border-radius: 12px;
  }
  .content {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .worth {
    height: 100%;
    padding: var(--space-2);
  }
  [role='tablist'] {
    display: flex;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }
  [role='tab'] {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 38px;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 620;
    white-space: nowrap;
    outline-offset: -4px;
  }
  [aria-selected='true'] {
    color: var(--ink);
    box-shadow: inset 0 -2px 0 var(--accent);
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
    flex-direction: row;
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
  .docked .content {
    mask: linear-gradient(transparent, #000 14px);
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
