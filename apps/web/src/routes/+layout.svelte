<script lang="ts">
  import '$lib/kit/base.css';
  import { followBack } from '$lib/kit/back.svelte.ts';
  import { guardDoubleTaps } from '$lib/kit/double-tap.ts';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { followTheme } from '$lib/kit/theme.svelte.ts';
  import { keepForOffline, reloadIfUpgraded } from '$lib/kit/offline.ts';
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
