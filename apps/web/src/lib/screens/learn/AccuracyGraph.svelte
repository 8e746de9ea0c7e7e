<!-- @component A player's accuracy, game by game. A game that is marked has a hollow point. -->
<script lang="ts">
  import { list, t } from '@freehold/i18n';
  import type { GameResult } from '@freehold/learning/progress';

  let { games }: { games: readonly (GameResult & { accuracy: number })[] } = $props();

  const [HEIGHT, LEFT, EDGE] = [170, 34, 14];

  let width = $state(320);

  const floor = $derived(
    Math.min(50, 25 * Math.floor(Math.min(...games.map(({ accuracy }) => accuracy)) / 25)),
  );
  const ticks = $derived([0, 25, 50, 75, 100].filter((tick) => tick >= floor));
  const x = (place: number): number => LEFT + ((place + 0.5) / games.length) * (width - LEFT);
  const y = (figure: number): number => EDGE + ((100 - figure) / (100 - floor)) * (HEIGHT - 2 * EDGE);
  const figures = $derived(
    list(
      games.map(({ accuracy }) => String(accuracy)),
      'unit',
    ),
  );
</script>

<div bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={t`Accuracy, from the earliest game: ${figures}`}>
    {#each ticks as tick (tick)}
      <line x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} />
      <text x={LEFT - 8} y={y(tick) + 4}>{tick}</text>
    {/each}
    <polyline points={games.map(({ accuracy }, place) => `${x(place)},${y(accuracy)}`).join(' ')} />
    {#each games as { accuracy, marks, words }, place (place)}
      <circle class={{ marked: marks.length > 0 }} cx={x(place)} cy={y(accuracy)} r="4.5">
        <title>{t`${words}: ${accuracy}`}</title>
      </circle>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: end;
  }
  polyline,
  circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  .marked {
    fill: var(--surface);
  }
</style>
