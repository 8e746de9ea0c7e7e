<script lang="ts">
  import '$lib/design/base.css';
  import { followBack } from '$lib/design/back.svelte.ts';
  import { guardDoubleTaps } from '$lib/design/double-tap.ts';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { followTheme } from '$lib/design/theme.svelte.ts';
  import { keepForOffline, reloadIfUpgraded } from '$lib/shell/offline.ts';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  followTheme();
  followBack();
  onMount(guardDoubleTaps);
  onMount(() => {
    keepForOffline();
    return on(window, 'vite:preloadError', reloadIfUpgraded);
  });
</script>

{@render children()}
