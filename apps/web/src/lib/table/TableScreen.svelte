<!-- @component A game at any table, local or remote. It fills the window, and leaves closing the table to its page. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Table, TableView } from '@freehold/table';

  import Notice from '$lib/kit/Notice.svelte';
  import type { Extensions, Panel } from './extensions.ts';
  import TableLayout from './TableLayout.svelte';

  let { table, panels = [], ...rest }: { table: Table; title: string } & Extensions = $props();

  const all: Panel[] = $derived([...panels, { label: t`Chart`, icon: 'chart', content: chart }]);
</script>

{#snippet chart({ record }: TableView)}
  {#await import('./chart/LiveChart.svelte') then { default: LiveChart }}
    <LiveChart {record} />
  {:catch}
    <Notice tone="danger">{t`The chart could not be fetched. Reload the page to try again.`}</Notice>
  {/await}
{/snippet}

{#key table}<TableLayout {table} panels={all} {...rest} />{/key}
