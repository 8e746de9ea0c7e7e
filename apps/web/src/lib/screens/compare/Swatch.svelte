<!-- @component A stretch of one side's curve, which stands for that side. -->
<script lang="ts">
  let { side }: { side: number } = $props();
</script>

<svg width="19" height="4" aria-hidden="true" style:color="var(--side-{side})">
  <path d="M0 2h19" stroke="currentColor" stroke-width="4" stroke-dasharray={side === 0 ? null : '7 5'} />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
