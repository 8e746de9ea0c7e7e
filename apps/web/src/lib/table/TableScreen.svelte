<!-- @component A game at any table, local or remote. It fills the window, and leaves closing the table to its page. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Table, TableView } from '@freehold/table';
  import LiveChart from './chart/LiveChart.svelte';
  import type { Extensions, Panel } from './extensions.ts';
  import TableLayout from './TableLayout.svelte';

  let { table, panels = [], ...rest }: { table: Table; title: string } & Extensions = $props();

  const all: Panel[] = $derived([...panels, { label: t`Chart`, icon: 'chart', content: chart }]);
</script>

{#snippet chart({ record }: TableView)}<LiveChart {record} />{/snippet}

{#key table}<TableLayout {table} panels={all} {...rest} />{/key}
