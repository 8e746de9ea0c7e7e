<!-- @component Net worth through a game: a line for each player, ending in their piece. It fills a parent that has a height. -->
<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { shortMoney } from '@freehold/narration';
  import type { WorthPoint } from '@freehold/views';
  import Piece from '$lib/kit/Piece.svelte';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import { roundTicks, spread } from './graph-scale.ts';

  interface Props {
    points: readonly WorthPoint[];
    cast: {
      readonly board: Board;
      readonly players: readonly { readonly name: string; readonly piece: string }[];
    };
    /** For figures that are not money: what is said of the graph, how one is written, and the top of the scale. */
    scale?: { describe(summary: string): string; format(figure: number): string; readonly top: number };
    /** A step to mark. */
    step?: number;
    /** Called with the step nearest to a click. */
    onselect?: (step: number) => void;
  }

  let { points, cast, scale, step, onselect }: Props = $props();

  const [RIGHT, TOP, BOTTOM, PIECE, DIGIT] = [26, 12, 20, 18, 7];

  let width = $state(0);
  let height = $state(0);
  let pointed: WorthPoint | null = $state.raw(null);

  const [first, last] = $derived([points[0], points[points.length - 1]]);
  const format = $derived(scale?.format ?? ((worth: number): string => shortMoney(cast, worth)));
  const most = $derived(scale?.top ?? Math.max(1, ...points.flatMap(({ worths }) => worths)) * 1.05);
  const ticks = $derived(roundTicks(most, height / 45));
  const left = $derived(Math.max(50, ...ticks.map((tick) => format(tick).length * DIGIT)));
  const x = (at: number): number => left + (at / Math.max(1, last.step)) * (width - left - RIGHT);
  const y = (worth: number): number =>
    height - BOTTOM - (Math.max(0, worth) / most) * (height - TOP - BOTTOM);
  const lineOf = (seat: number): string =>
    `M${points.map((point) => `${x(point.step).toFixed(1)} ${y(point.worths[seat]).toFixed(1)}`).join('L')}`;

  const ends = $derived(spread(last.worths.map(y), PIECE, PIECE / 2, height - BOTTOM));
  const rounds = $derived(
    roundTicks(last.round, (width - left - RIGHT) / 60).flatMap((round) => {
      const point = round > first.round && points.find((point) => point.round >= round);
      return point && x(point.step) > left + 14 ? [{ round, at: x(point.step) }] : [];
    }),
  );
  const marked = $derived.by(() => pointed?.step ?? step);
  const summary = $derived(
    cast.players
      .map(({ name }, seat) => t`${name} from ${format(first.worths[seat])} to ${format(last.worths[seat])}`)
      .join('; '),
  );

  function nearest(event: MouseEvent & { currentTarget: Element }): WorthPoint {
    const at = event.clientX - event.currentTarget.getBoundingClientRect().left;
    return points.reduce((a, b) => (Math.abs(x(b.step) - at) < Math.abs(x(a.step) - at) ? b : a));
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (a short cut for a pointer) -->
<div
  class={['graph', { selectable: onselect }]}
  role="img"
  aria-label={scale?.describe(summary) ?? t`Net worth over time: ${summary}.`}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={(event) => (pointed = nearest(event))}
  onpointerleave={() => (pointed = null)}
  onclick={(event) => onselect?.(nearest(event).step)}
>
  {#if width > 0}
    <svg {width} {height}>
      {#each ticks as worth (worth)}
        <line x1={left} x2={width - RIGHT} y1={y(worth)} y2={y(worth)} />
        <text x={left - 6} y={y(worth) + 4} text-anchor="end">{format(worth)}</text>
      {/each}
      <text x={left - 6} y={height - 3} text-anchor="end">{t`Round`}</text>
      {#each rounds as { round, at } (round)}<text x={at} y={height - 3} text-anchor="middle">
          {round}
        </text>{/each}
      {#each cast.players.keys() as seat (seat)}<path d={lineOf(seat)} style:stroke={seatInk(seat)} />{/each}
      {#if marked !== undefined}<line class="mark" x1={x(marked)} x2={x(marked)} y1={TOP} y2={y(0)} />{/if}
    </svg>
    {#each cast.players as player, seat (seat)}
      <span class="end" style:top="{ends[seat] - PIECE / 2}px"><Piece {player} {seat} size={PIECE} /></span>
    {/each}
    {#if pointed}
      <div class="card reading" style:left={x(pointed.step) > width / 2 ? `${left}px` : null}>
        <span class="eyebrow">{t`Round ${pointed.round}`}</span>
        {#each cast.players as player, seat (seat)}
          <p>
            <PlayerName {player} {seat} />
            <span class="figure">{format(pointed.worths[seat])}</span>
          </p>
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .graph {
    position: relative;
    height: 100%;
    min-height: 90px;
  }
  .selectable {
    cursor: pointer;
  }
  svg {
    position: absolute;
    overflow: visible;
  }
  line {
    stroke: var(--line);
  }
  .mark {
    stroke: var(--ink-soft);
    stroke-dasharray: 3 3;
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
  path {
    fill: none;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .end {
    position: absolute;
    right: 4px;
    display: flex;
  }
  .reading {
    position: absolute;
    top: 0;
    right: 30px;
    width: 10.5em;
    padding: 6px 8px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    pointer-events: none;
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
