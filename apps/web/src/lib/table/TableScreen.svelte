<!-- @component A game at any table, local or remote. It fills the window, and leaves closing the table to its page. -->
<script lang="ts">
  import type { Table } from '@freehold/table';
  import type { Extensions } from './extensions.ts';
  import TableLayout from './TableLayout.svelte';

  let { table, ...rest }: { table: Table; title: string } & Extensions = $props();
</script>

{#key table}<TableLayout {table} {...rest} />{/key}
