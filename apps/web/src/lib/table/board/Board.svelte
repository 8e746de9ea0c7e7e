<!-- @component The board of any game at one moment. It draws what it is handed and decides nothing. -->
<script lang="ts">
  import type { GameState, SquareIndex } from '@freehold/engine';
  import { t, textOf } from '@freehold/i18n';
  import { describeSquare } from '@freehold/narration';
  import { describeRoute, type Destination } from '@freehold/views';
  import { untrack, type Snippet } from 'svelte';
  import { layOutRing, LEGIBLE } from '$lib/kit/ring.ts';
  import type { SquareHeat } from '../extensions.ts';
  import Pieces from './Pieces.svelte';
  import SquareFace from './SquareFace.svelte';

  interface Props {
    state: GameState;
    /** Fills a parent that has a size. Otherwise the board is as wide as its parent, and square. */
    fill?: boolean;
    /** Its width in pixels, where that is fixed. It can then be drawn before it has been measured. */
    side?: number;
    /** Squares to outline. */
    highlights?: readonly SquareIndex[];
    /** By square: how strongly to tint it, and a figure to lay on it. */
    heat?: readonly SquareHeat[] | null;
    /** Squares to choose between. Each is tagged with what it would cost, and the rest are dimmed. */
    routes?: readonly Destination[];
    /** How long a piece takes over one move, in milliseconds. */
    stride?: number;
    /** Leaves out the pieces, for a board that shows no game. */
    hidePieces?: boolean;
    /** Makes the squares buttons, among which the arrow keys move. */
    onselect?: (square: SquareIndex) => void;
    /** What lies in the centre. It is told whether the squares are too small for words. */
    centre?: Snippet<[{ wordless: boolean }]>;
  }

  let {
    state: game,
    fill = false,
    side = 0,
    highlights = [],
    heat,
    routes = [],
    stride,
    hidePieces = false,
    onselect,
    centre,
  }: Props = $props();

  /** The least size of a target that a finger can be expected to hit. */
  const TARGET = 24;
  /** The least width of a character in a tag. */
  const TAG_LETTER = 6;
  /** With more than these, squares too small for words are tagged only where money changes hands. */
  const FEW_ROUTES = 3;
  const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  /** The most that the frame takes of the width. */
  const FRAME = 14;
  let width = $derived(side - FRAME);
  let height = $derived(side - FRAME);
  let focused = $state(0);

  const size = $derived(game.layout.size);
  const ring = $derived(layOutRing(size, width, height));
  const type = $derived(ring.narrowest < LEGIBLE ? 0 : Math.min(15, Math.max(10, ring.narrowest * 0.172)));
  const buttons = $derived(onselect !== undefined && ring.narrowest >= TARGET);

  // Most moments only move a piece or some cash. The squares are drawn from a copy of the game with nobody on them,
  // which is renewed only when something that they show has changed.
  const { board, rules } = $derived(game);
  const shown = $derived(
    JSON.stringify([
      game.owners,
      game.levels,
      game.mortgaged,
      game.pot,
      game.players.map(({ name, piece, inJail }) => [name, piece, inJail]),
    ]),
  );
  const deserted = $derived.by((): GameState => {
    void shown;
    return {
      ...untrack(() => ({ ...game, players: game.players.map((player) => ({ ...player, at: -1 })) })),
      board,
      rules,
    };
  });

  function walk(event: KeyboardEvent & { currentTarget: HTMLElement }, from: SquareIndex): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    const next = (from + ARROWS[event.key] + size) % size;
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }
</script>

<div class={['board', { fill }]}>
  <div class="ring" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      <div class="centre centred" style:inset="{ring.centre.y}px {ring.centre.x}px">
        {@render centre?.({ wordless: !type })}
      </div>
      <div role={buttons ? 'group' : 'img'} aria-label={t`Board`}>
        {#each ring.cells as cell, index (index)}
          {const described = $derived(game.players.some(({ at }) => at === index) ? game : deserted)}
          {const route = $derived(routes.find(({ square }) => square === index))}
          {const label = $derived(route ? describeRoute(route) : textOf(describeSquare(described, index)))}
          <!-- svelte-ignore a11y_no_static_element_interactions (squares too small to be buttons are also in a list) -->
          <svelte:element
            this={buttons ? 'button' : 'div'}
            class={[
              'square',
              {
                selectable: onselect,
                highlighted: highlights.includes(index),
                dimmed: routes.length > 0 && !route,
              },
            ]}
            title={route && label}
            data-square={index}
            aria-label={buttons ? label : undefined}
            tabindex={buttons ? (index === focused % size ? 0 : -1) : undefined}
            style:left="{cell.x}px"
            style:top="{cell.y}px"
            style:width="{cell.width}px"
            style:height="{cell.height}px"
            style:--heat={heat?.[index]?.strength}
            onclick={() => onselect?.(index)}
            onfocus={() => (focused = index)}
            onkeydown={(event: KeyboardEvent & { currentTarget: HTMLElement }) => walk(event, index)}
          >
            <SquareFace state={deserted} {index} {cell} {type} />
            {#if route && (type || routes.length <= FEW_ROUTES || route.tone === 'loss' || route.tone === 'gain')}<span
                class="overlay centred"
              >
                <span class="tag figure {route.tone}">
                  {route.tags.find(({ length }) => length * TAG_LETTER <= cell.width)}
                </span>
              </span>{:else if heat?.[index]?.label}<span class="overlay centred">
                <span class="tag figure">{heat[index].label}</span>
              </span>{/if}
          </svelte:element>
        {/each}
      </div>
      {#if !hidePieces}{#key ring}<Pieces state={game} {ring} {stride} />{/key}{/if}
    {/if}
  </div>
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 12px;
    background: linear-gradient(150deg, rgb(255 255 255 / 0.14), transparent 45%) var(--frame);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.2),
      0 10px 28px -8px rgb(30 18 4 / 0.5);
    isolation: isolate;
    direction: ltr;
  }
  .fill {
    height: 100%;
    aspect-ratio: auto;
  }
  .ring {
    position: absolute;
    inset: clamp(3px, 0.8%, 7px);
    background: var(--pine-deep);
  }
  .centre {
    position: absolute;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background:
      repeating-linear-gradient(45deg, rgb(255 255 255 / 0.014) 0 2px, transparent 2px 5px),
      radial-gradient(ellipse at 50% 40%, var(--pine) 25%, var(--pine-deep));
    color: var(--on-pine);
    box-shadow: inset 0 0 14px rgb(0 0 0 / 0.35);
    container-type: size;
  }
  .centre::before {
    position: absolute;
    inset: clamp(4px, 1.6%, 10px);
    border: 1px solid rgb(232 182 80 / 0.35);
    border-radius: 4px;
    content: '';
    pointer-events: none;
  }
  .square {
    position: absolute;
    background: color-mix(in oklab, light-dark(#f58a3c, #a8420f) calc(var(--heat, 0) * 85%), var(--square));
    user-select: none;
    contain: strict;
  }
  .square::after {
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 0 0.75px var(--square-line);
    content: '';
  }
  .selectable {
    cursor: pointer;
  }
  @media (hover: hover) {
    .selectable:hover::after {
      background: rgb(232 182 80 / 0.16);
    }
  }
  .highlighted::after {
    box-shadow:
      inset 0 0 0 3px var(--brass-bright),
      inset 0 0 0 4px rgb(0 0 0 / 0.3);
  }
  .square:focus-visible {
    z-index: 2;
    outline-offset: 0;
  }
  .overlay {
    position: absolute;
    inset: 0;
  }
  .dimmed::after {
    background: rgb(10 30 22 / 0.5);
  }

  .tag {
    padding: 0 0.3em;
    border-radius: var(--radius-sm);
    background: var(--ink);
    color: var(--page);
    font-size: clamp(8px, 1.5vmin, 13px);
    font-weight: 700;
    white-space: nowrap;
  }

  .loss,
  .gain,
  .sale,
  .plain {
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
    color: #fff;
    font-size: clamp(8.5px, 1.7vmin, 15px);
  }

  .loss {
    background: #b3261e;
  }

  .gain {
    background: #1a7040;
  }

  .sale {
    background: #f0c05a;
    color: #26231c;
  }

  .plain {
    background: #49524d;
  }
</style>
