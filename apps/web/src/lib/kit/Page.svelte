<!-- @component The frame of every page but a table: its title, the header, and `main`. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import Header from './Header.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    /** For the browser's tab, and with the description for a link in a chat. */
    title?: string;
    description?: string;
    /** `full` hands over all the window below the header, with no margin. */
    width?: 'narrow' | 'wide' | 'full';
    children: Snippet;
  }

  const ABOUT = t`The classic property-trading board game, with every rule.`;

  let { title, description = ABOUT, width = 'wide', children }: Props = $props();
</script>

<svelte:head>
  <title>{title ? t`${title} · Freehold` : 'Freehold'}</title><meta
    property="og:title"
    content={title ?? 'Freehold'}
  />
  <meta property="og:description" name="description" content={description} />
</svelte:head>

<div class="page">
  <Header />
  <main id="content" class={width} tabindex="-1">{@render children()}</main>
  {#if width !== 'full'}<footer><LanguageSwitch labelled /></footer>{/if}
</div>

<style>
  .page {
    --header: 56px;
    --gutter: clamp(16px, 3.5vw, 40px);
    --page-width: 1200px;
  }
  main {
    margin-inline: auto;
    padding: clamp(20px, 3vw, 36px) var(--gutter) var(--space-7);
  }
  .narrow {
    max-width: calc(640px + 2 * var(--gutter));
  }
  .wide {
    max-width: calc(var(--page-width) + 2 * var(--gutter));
  }
  footer {
    padding: var(--space-4) var(--gutter);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 641px) {
    footer {
      display: none;
    }
  }
  .full {
    height: calc(100dvh - var(--header));
    padding: 0;
  }
</style>
