<!-- @component The whole game at a glance: net worth over time, the marks, and the cursor, which can be dragged. -->
<script lang="ts">
  import { netWorth } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { shortMoney } from '@freehold/narration';
  import { thinMarks } from '@freehold/replay';
  import { pointsWhileIn, worthOverTime } from '@freehold/views';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import { tooltip } from '$lib/kit/tooltip.ts';
  import { spread } from '$lib/table/graph-scale.ts';
  import MarkIcon from './MarkIcon.svelte';
  import type { Study } from './study.svelte.ts';

  /** `slim` leaves out the graph of net worth. */
  let { study, slim }: { study: Study; slim: boolean } = $props();

  /** The room that a mark needs, in pixels, and how many points a line has at most. */
  const MARK = 26;
  const POINTS = 400;

  let width = $state(0);

  const { replay, cursor } = $derived(study);
  const { step, state: game } = $derived(study.view);
  const hasGraph = $derived(game.rules.money && !slim);
  const points = $derived(hasGraph ? worthOverTime(replay.record, POINTS) : []);
  const top = $derived(Math.max(1, ...points.map(({ worths }) => Math.max(...worths))));
  const share = (of: number): number => (100 * of) / Math.max(1, replay.lastStep);
  const lines = $derived(
    (points[0]?.worths ?? []).map((_, seat) =>
      pointsWhileIn(points, seat)
        .map((point) => `${share(point.step)},${100 - (97 * Math.max(0, point.worths[seat])) / top}`)
        .join(' '),
    ),
  );
  const marks = $derived([
    ...thinMarks(replay.marks, replay.lastStep, Math.floor(width / MARK) + 1).values(),
  ]);
  const places = $derived(
    spread(
      marks.map((mark) => (share(mark.step) * width) / 100),
      MARK,
      0,
      width,
    ),
  );
  const wrongStep = $derived(study.verdict?.wrongStep ?? null);
</script>

<div class={['timeline', { bare: !hasGraph }]} style:--at="{share(step)}%" bind:clientWidth={width}>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each lines as line, seat (seat)}<polyline points={line} style:stroke={seatInk(seat)} />{/each}
    </svg>
    <div class="ahead"></div>
    {#if hasGraph}
      <p class="scale muted">
        {t`Net worth`}
        {#each game.players as { name, bankrupt }, seat (seat)}
          {#if !bankrupt}
            <span class="figure">
              <bdi style:color={seatInk(seat)}>{name}</bdi>
              {shortMoney(game, netWorth(game, seat))}
            </span>
          {/if}
        {/each}
      </p>
    {/if}
    {#if wrongStep !== null}<div class="wrong" style:left="{share(wrongStep)}%"></div>{/if}
    <div class="played"></div>
    <input
      type="range"
      aria-label={t`Timeline`}
      aria-valuetext={t`Step ${step} of ${replay.lastStep}, round ${game.round}`}
      max={replay.lastStep}
      bind:value={() => step, (wanted) => cursor.goTo(wanted)}
    />
    <div class="needle"></div>
  </div>
  <ul class="plain-list" aria-label={t`Marks`}>
    {#each marks as mark, place (mark)}
      {const label = $derived(t`Step ${mark.step}: ${mark.phrase}`)}
      <li style:left="{places[place]}px">
        <button
          aria-label={label}
          aria-current={mark.step === step ? 'step' : undefined}
          onclick={() => cursor.goTo(mark.step)}
          {@attach tooltip(label)}
        >
          <MarkIcon {mark} />
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .timeline {
    margin-inline: var(--space-2);
  }
  .plot {
    position: relative;
    height: clamp(40px, 8dvh, 110px);
    border-bottom: 4px solid var(--line);
  }
  .bare .plot {
    height: 24px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  polyline {
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .scale {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    max-width: 72%;
    height: 1.4em;
    padding-inline: 6px;
    overflow: clip;
    background: color-mix(in srgb, var(--surface) 80%, transparent);
    font-size: var(--text-xs);
    translate: -6px -4px;
  }
  .scale bdi {
    font-weight: 700;
  }
  @container (width < 540px) {
    .scale span {
      display: none;
    }
  }
  .ahead {
    inset: -2px -2px 0 var(--at);
    background: var(--surface);
    opacity: 0.5;
  }
  .played {
    inset: 100% auto -4px 0;
    width: var(--at);
    background: var(--accent);
  }
  .wrong {
    inset-block: 0;
    border-left: 2px dashed var(--danger);
  }
  .needle {
    inset: 0 auto 0 calc(var(--at) - 1px);
    border-left: 2px solid var(--accent);
  }
  .needle::after {
    position: absolute;
    inset: auto auto -9px -8px;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }
  .plot > input {
    inset: 0 -8px -8px;
    width: calc(100% + 16px);
    height: calc(100% + 8px);
    margin: 0;
    opacity: 0;
    cursor: pointer;
    pointer-events: auto;
  }
  input:focus-visible + .needle::after {
    outline: 2.5px solid var(--focus);
    outline-offset: 2px;
  }
  ul {
    position: relative;
    height: 24px;
    margin-top: 5px;
  }
  ul:not(:has(li)) {
    height: 4px;
  }
  li {
    position: absolute;
    translate: -50%;
  }
  button {
    display: block;
    border-radius: 50%;
  }
  button:is(:hover, [aria-current]) {
    box-shadow: 0 0 0 2px var(--brass-bright);
  }
</style>
