<script lang="ts">
  import '$lib/kit/base.css';
  import { t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import { afterNavigate } from '$app/navigation';
  import { followBack } from '$lib/kit/back.svelte.ts';
  import { guardDoubleTaps } from '$lib/kit/double-tap.ts';
  import { keepLanguage } from '$lib/kit/language.ts';
  import { keepForOffline, reloadIfUpgraded } from '$lib/kit/offline.ts';
  import { followTheme } from '$lib/kit/theme.svelte.ts';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  followTheme();
  followBack();
  // The page's template waits for this, and then does again what was done before the app could hear it.
  afterNavigate(() => dispatchEvent(new Event('started')));
  onMount(guardDoubleTaps);
  onMount(() => keepLanguage());
  onMount(() => {
    keepForOffline();
    return on(window, 'vite:preloadError', reloadIfUpgraded);
  });
</script>

<noscript>{t`Freehold runs in the browser, and needs JavaScript.`}</noscript>
{@render children()}
