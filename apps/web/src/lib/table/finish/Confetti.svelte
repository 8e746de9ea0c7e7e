<!-- @component One fall of paper in the given colours, over the whole window. -->
<script lang="ts">
  let { colors }: { colors: readonly string[] } = $props();

  const SCRAPS = 70;
  /** Multiples of an irrational number scatter evenly between 0 and 1. */
  const scatter = (scrap: number, by: number): number => (scrap * Math.sqrt(by)) % 1;
</script>

<div class="over-window" aria-hidden="true">
  {#each { length: SCRAPS }, scrap (scrap)}
    <span
      style:left="{scatter(scrap, 2) * 100}%"
      style:background={colors[scrap % colors.length]}
      style:animation-delay="{scatter(scrap, 3) * 1.4}s"
      style:animation-duration="{2.2 + scatter(scrap, 5) * 1.8}s"
      style:--drift={scatter(scrap, 7) - 0.5}
    ></span>
  {/each}
</div>

<style>
  span {
    position: absolute;
    top: -20px;
    width: 9px;
    height: 14px;
    border-radius: 2px;
    animation: fall ease-in;
  }
  @keyframes fall {
    to {
      translate: calc(var(--drift) * 260px) 105vh;
      rotate: 1 0.6 0.4 calc(var(--drift) * 3000deg);
    }
  }
</style>
