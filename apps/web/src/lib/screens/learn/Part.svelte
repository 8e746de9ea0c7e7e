<!-- @component A part of a page for learning, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    title,
    note,
    boxed = false,
    children,
  }: { title: string; note?: string; boxed?: boolean; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class={['stack', { card: boxed }]} aria-labelledby={id}>
  <header>
    <h2 {id}>{title}</h2>
    {#if note}<p class="muted fine">{note}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    --gap: var(--space-3);
    align-content: start;
  }
  .card {
    padding: var(--space-4);
  }
  .card h2 {
    font-size: var(--text-lg);
  }
  p {
    margin-top: 2px;
  }
</style>
