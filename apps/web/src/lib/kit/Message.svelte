<!-- @component A page that has only one thing to say, and some ways on from there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Piece from './Piece.svelte';
  import Page from './Page.svelte';

  let { title, children, actions }: { title: string; children: Snippet; actions: Snippet } = $props();
</script>

<Page {title} width="narrow">
  <div class="card">
    <div class="picture"><Piece player={{ name: '', piece: 'lantern' }} seat={2} size={76} /></div>
    <div class="stack">
      <h1>{title}</h1>
      <p class="muted">{@render children()}</p>
      <div class="row">{@render actions()}</div>
    </div>
  </div>
</Page>

<style>
  .card {
    max-width: 520px;
    margin: min(8vh, 80px) auto 0;
    overflow: hidden;
    text-align: center;
  }
  .picture {
    padding: var(--space-6);
    border-bottom: 5px solid var(--frame);
    background:
      radial-gradient(circle, rgb(232 182 80 / 0.4), transparent 110px),
      radial-gradient(var(--pine), var(--pine-deep));
  }
  .stack {
    padding: var(--space-5) var(--space-5) var(--space-6);
  }
  h1 {
    font-size: 1.75rem;
    text-wrap: balance;
  }
  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
