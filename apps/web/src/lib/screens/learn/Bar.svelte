<!-- @component Some words and a figure, over a bar that is filled to a share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    share: number;
    figure: string;
    isMuted?: boolean;
    children: Snippet;
  }

  let { share, figure, isMuted = false, children }: Props = $props();
</script>

<div class="row-of-bar">
  <span>{@render children()}</span>
  <b class="figure">{figure}</b>
  <span class={['bar', { faint: isMuted }]} style:--share="{100 * share}%"></span>
</div>

<style>
  .row-of-bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 3px var(--space-3);
    line-height: 1.3;
  }
  .bar {
    --fill: var(--accent);
    grid-column: 1 / -1;
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--fill) var(--share), var(--line) var(--share));
  }
  .faint {
    --fill: var(--line-strong);
  }
</style>
