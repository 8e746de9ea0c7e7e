<!-- @component A way to somewhere, as a card with an icon and a line about it. Lay several out in a `tiles`. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props {
    label: string;
    note: string;
    /** An icon, or a number. */
    icon: IconName | number;
    href?: string;
    onclick?: () => void;
    /** `main` stands out from the rest, and `done` is ticked. */
    tone?: 'main' | 'done';
  }

  let { label, note, icon, href, onclick, tone }: Props = $props();
</script>

{#snippet face()}
  <span class="badge centred" aria-hidden="true">
    {#if tone === 'done'}<Icon name="check" />{:else if typeof icon === 'number'}{icon}{:else}<Icon
        name={icon}
        size={22}
      />{/if}
  </span>
  <span><b>{label}</b> <small class="fine">{note}</small></span>
{/snippet}

<!-- A `svelte:element` would keep the tag that the server drew, which knows nothing of the player. -->
{#if href}
  <a class={['card line tile', tone]} {href}>{@render face()}</a>
{:else}
  <button class={['card line tile', tone]} {onclick}>{@render face()}</button>
{/if}

<style>
  .tile {
    gap: var(--space-3);
    padding: var(--space-3) 14px;
    border-radius: 14px;
    text-align: start;
    text-decoration: none;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }
  .tile:hover {
    translate: 0 -1px;
    box-shadow: var(--shadow-2);
  }
  .badge {
    flex: none;
    width: 42px;
    height: 42px;
    border-radius: 50%;
    background: var(--brass-soft);
    color: var(--brass);
    font: 650 1.15rem / 1 var(--font-display);
  }
  b,
  small {
    display: block;
    line-height: 1.3;
  }
  small {
    color: var(--ink-soft);
  }
  .done .badge {
    background: var(--accent-soft);
    color: var(--good);
  }
  .main {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .main small,
  .main .badge {
    color: inherit;
  }
  .main .badge {
    background: color-mix(in srgb, currentColor 16%, transparent);
  }
</style>
