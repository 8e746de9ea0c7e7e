<!-- @component The chart viewer, fetched when it is first shown, so that a page which never opens it does not pay for it. -->
<script lang="ts">
  import type { Moment } from '@freehold/diagram';
  import { t } from '@freehold/i18n';
  import type { Snippet } from 'svelte';
  import Notice from '$lib/kit/Notice.svelte';

  let { moment, tools }: { moment: Moment; tools?: Snippet } = $props();
</script>

{#await import('./ChartViewer.svelte') then { default: ChartViewer }}
  <ChartViewer {moment} {tools} />
{:catch}
  <Notice tone="danger">{t`The chart could not be fetched. Reload the page to try again.`}</Notice>
{/await}
