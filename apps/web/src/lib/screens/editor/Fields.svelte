<!-- @component Short fields side by side, in two columns or three. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { columns = 2, children }: { columns?: 2 | 3; children: Snippet } = $props();
</script>

<div style:--columns={columns}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }
</style>
