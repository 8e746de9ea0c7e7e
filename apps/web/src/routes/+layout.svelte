<script lang="ts">
  import '$lib/design/base.css';
  import { followTheme } from '$lib/design/theme.svelte.ts';
  import type { LayoutProps } from './$types';

  let { children }: LayoutProps = $props();

  followTheme();
</script>

{@render children()}
