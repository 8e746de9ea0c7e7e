<!-- @component A part of the home page, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    title,
    note,
    action,
    children,
  }: { title: string; note: string; action: Snippet; children?: Snippet } = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <header>
    <h2 {id}>{title}</h2>
    <p class="muted">{note}</p>
    <div>{@render action()}</div>
  </header>
  {@render children?.()}
</section>

<style>
  section {
    --gap: var(--space-4);
    margin-top: clamp(32px, 3.4vw, 48px);
  }
  header {
    display: grid;
    grid-template: 'title action' 'note action' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px var(--space-3);
  }
  p {
    grid-area: note;
  }
  div {
    grid-area: action;
  }
  @media (max-width: 680px) {
    header {
      grid-template-areas: 'title action' 'note note';
    }
  }
</style>
