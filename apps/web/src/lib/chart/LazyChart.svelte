<!-- @component The chart viewer, fetched when it is first shown, so that a page which never opens it does not pay for it. -->
<script lang="ts">
  import type { Moment } from '@freehold/diagram';
  import Notice from '$lib/design/Notice.svelte';

  let { moment }: { moment: Moment } = $props();
</script>

{#await import('./ChartViewer.svelte') then { default: ChartViewer }}
  <ChartViewer {moment} />
{:catch}
  <Notice tone="danger">The chart could not be fetched. Reload the page to try again.</Notice>
{/await}
