<!-- @component A chart that fills its parent and can be panned, zoomed, opened and walked by pointer or keyboard. -->
<script lang="ts">
  import {
    cardIdOf,
    pictureOf,
    toggleGroup,
    type Chart,
    type ChartView,
    type Lighting,
    type PlacedCard,
  } from '@freehold/diagram';
  import { meaning, say, t, type Phrase } from '@freehold/i18n';
  import { untrack } from 'svelte';
  import { tagged } from '$lib/kit/markup.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import { keyCap } from '$lib/kit/key-cap.ts';
  import { Camera } from './camera.svelte.ts';
  import ChartPicture from './ChartPicture.svelte';
  import { cardTowards, HEADINGS } from './geometry.ts';
  import { gestures } from './gestures.ts';

  interface Props {
    chart: Chart;
    lighting: Lighting;
    view: ChartView;
    selected: string | null;
    /** Makes the legal commands in the drawing playable. */
    oncommand?: (type: string) => void;
  }

  let { chart, lighting, view = $bindable(), selected = $bindable(), oncommand }: Props = $props();

  /** Where the whole chart would be smaller than this, a part of it is shown instead, at `CLOSE_UP`. */
  const LEGIBLE = 0.62;
  const CLOSE_UP = 0.9;
  const PAN = 90;
  const ZOOM = 1.3;

  const cap = (key: string): Phrase => tagged('kbd', key);
  const id = $props.id();
  const frame = $state({ width: 0, height: 0 });
  const picture = $derived(pictureOf(chart, view));
  const camera = new Camera(() => ({ frame, picture }));

  function cardOf(state: string | null | undefined): PlacedCard | undefined {
    const shown = state && cardIdOf(chart, view, state);
    return picture.cards.find((card) => card.state.id === shown);
  }

  const lit = $derived(cardOf(lighting.current));

  $effect(() => {
    const fits = camera.fittingScale >= LEGIBLE;
    if (frame.width === 0) return;
    untrack(() => {
      const isFirst = camera.x === 0 && camera.y === 0;
      if (fits) camera.fit();
      else camera.centre(cardOf(selected) ?? lit ?? picture.cards[0], CLOSE_UP);
      camera.glides = !isFirst;
    });
  });

  $effect(() => {
    const card = cardOf(selected) ?? lit;
    void lighting;
    if (card && frame.width > 0) untrack(() => camera.reveal(card));
  });

  function choose({ state }: PlacedCard): void {
    selected = state.id;
    if (state.kind === 'group') view = toggleGroup(chart, view, state.id);
  }

  function tap(element: Element): void {
    const [transition] = element.closest<SVGElement>('.row.legal')?.dataset.transitions?.split(' ') ?? [];
    const command = chart.transitions.find((other) => other.id === transition)?.event;
    const card = cardOf(element.closest<SVGElement>('[data-state]')?.dataset.state);
    if (command && oncommand) {
      selected = null;
      oncommand(command);
    } else if (card && !element.closest('.row')) choose(card);
    else selected = card?.state.id ?? null;
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const heading = HEADINGS[key];
    const card = cardOf(selected);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (heading && shiftKey) camera.pan(-heading.x * PAN, -heading.y * PAN, true);
    else if (heading) {
      const next = card ? cardTowards(picture.cards, card, heading) : (lit ?? picture.cards[0]);
      selected = next.state.id;
    } else if (key === 'Enter' && card) choose(card);
    else if (key === 'Escape' && card) selected = null;
    else if (key === '+' || key === '=') camera.zoom(ZOOM);
    else if (key === '-') camera.zoom(1 / ZOOM);
    else if (key === '0') camera.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="canvas">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it is a widget) -->
  <div
    class="frame"
    role="application"
    aria-label={t`Statechart`}
    aria-describedby={id}
    tabindex="0"
    data-current={lighting.current}
    bind:clientWidth={frame.width}
    bind:clientHeight={frame.height}
    onkeydown={press}
    {@attach gestures(camera, tap)}
  >
    <div
      class={['sheet', { glides: camera.glides }]}
      style:transform="translate({camera.x}px, {camera.y}px) scale({camera.scale})"
    >
      <ChartPicture {picture} {cardOf} {lighting} {selected} />
    </div>
  </div>
  <p class="keys" {id}>
    <Sentence
      phrase={say`Arrows choose a state, ${cap(keyCap('Enter'))} opens a group, ${cap(meaning('key')`Shift`)} and arrows pan, ${cap('+')} ${cap('-')} zoom, ${cap('0')} fits.`}
    />
  </p>
  <div class="zoom card" data-repeats>
    <Tool icon="minus" label={t`Zoom out`} onclick={() => camera.zoom(1 / ZOOM)} />
    <Tool icon="fit" label={t`Show the whole chart`} onclick={() => camera.fit()} />
    <Tool icon="plus" label={t`Zoom in`} onclick={() => camera.zoom(ZOOM)} />
  </div>
</div>

<style>
  .canvas {
    position: relative;
    height: 100%;
    min-height: 160px;
  }

  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: var(--radius);
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .frame:active {
    cursor: grabbing;
  }

  .sheet {
    width: max-content;
    transform-origin: 0 0;
  }

  .glides {
    transition: transform var(--calm) var(--ease);
  }

  .zoom,
  .keys {
    position: absolute;
    bottom: var(--space-3);
    border-radius: var(--radius);
  }

  .zoom {
    right: var(--space-3);
    display: flex;
  }

  .keys {
    left: var(--space-3);
    max-width: calc(100% - 150px);
    padding: var(--space-1) var(--space-2);
    background: var(--surface);
    box-shadow: var(--shadow-2);
    font-size: var(--text-xs);
    visibility: hidden;
  }

  .frame:focus-visible + .keys {
    visibility: visible;
  }
</style>
