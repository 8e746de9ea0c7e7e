<script lang="ts">
  import '$lib/design/base.css';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { followTheme } from '$lib/design/theme.svelte.ts';
  import { keepForOffline, reloadIfUpgraded } from '$lib/shell/offline.ts';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  followTheme();
  onMount(() => {
    keepForOffline();
    return on(window, 'vite:preloadError', reloadIfUpgraded);
  });
</script>

{@render children()}
