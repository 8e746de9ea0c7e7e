<!-- @component How many games are still going after each round, for both sets of rules on the same axes. -->
<script lang="ts">
  import type { Findings } from '@freehold/analysis';
  import { t } from '@freehold/i18n';
  import { drawCurves } from '@freehold/views/compare';

  let { findings }: { findings: Findings } = $props();

  let width = $state(0);
  const height = $derived(Math.round(Math.min(Math.max(width * 0.56, 210), 320)));

  /** The curves hold only figures and escaped words. `{@html}` would add its code to every page. */
  function draw(picture: SVGElement): void {
    if (width > 0) picture.innerHTML = drawCurves(findings, width, height);
  }
</script>

<div bind:clientWidth={width}>
  <svg
    {width}
    {height}
    role="img"
    aria-label={t`The share of games still going after each round`}
    {@attach draw}
  ></svg>
</div>

<style>
  svg {
    display: block;
    max-width: 100%;
  }
  svg :global(text) {
    fill: var(--ink-soft);
  }
  svg :global(.grid) {
    stroke: var(--line);
  }
  svg :global(.variant-0) {
    color: var(--side-0);
  }
  svg :global(.variant-1) {
    color: var(--side-1);
  }
</style>
