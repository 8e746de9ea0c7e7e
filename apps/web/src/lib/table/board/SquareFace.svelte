<!-- @component What one square shows: its band and buildings, name, drawing, and its price or its owner and rent. -->
<script lang="ts">
  import { groupOf, isDeed, NOBODY, rentOn, type GameState, type SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { figureSpellings, moneySpellings, nameOf, printedFigure } from '@freehold/narration';
  import Piece from '$lib/kit/Piece.svelte';
  import type { Cell } from '$lib/kit/ring.ts';
  import { seatColor } from '$lib/kit/seat-colors.ts';
  import Buildings from './Buildings.svelte';
  import { briefName, fitFigure, fitName } from './fit-name.ts';
  import { pictureOf } from './pictures.svelte.ts';
  import SquareArt from './SquareArt.svelte';

  interface Props {
    state: GameState;
    index: SquareIndex;
    cell: Pick<Cell, 'width' | 'height' | 'side' | 'corner'>;
    /** The size of the words in pixels; 0 for none. */
    type: number;
  }

  let { state, index, cell, type }: Props = $props();

  const square = $derived(state.board.squares[index]);
  const picture = $derived(pictureOf(state.board, index));
  const owner = $derived(state.owners[index]);
  const mortgaged = $derived(state.mortgaged[index]);
  const street = $derived(square.kind === 'street');
  const landmark = $derived(cell.corner && !isDeed(square));
  const side = $derived(
    cell.corner && cell.side !== 'top' && cell.side !== 'bottom'
      ? cell.side === 'left'
        ? 'bottom'
        : 'top'
      : cell.side,
  );
  const upright = $derived(side === 'top' || side === 'bottom');
  const band = $derived(Math.min(26, (upright ? cell.height : cell.width) * (type ? 0.19 : 0.24)));
  const room = $derived(cell.width - 1 - type * 0.5 - (upright || !street ? 0 : band));
  const name = $derived(fitName(nameOf(square), room, landmark ? type * 1.12 : type));

  /** With no room for words, a street still has the start of its name, and a deed for sale its price. */
  const isBrief = $derived(!type && isDeed(square) && cell.width >= 22 && cell.height >= 13);
  const isPriced = $derived(isBrief && cell.height - (upright && street ? band : 0) >= 21);
  const figure = $derived.by(() => {
    if (owner === NOBODY) return fitFigure(printedFigure(state, index), room, type);
    const rent = rentOn(state, index, 1);
    const spellings =
      square.kind === 'utility' && rent > 0
        ? figureSpellings(state, rent).map((text) => `×${text}`)
        : moneySpellings(state, rent);
    return fitFigure(spellings, room - type * 1.2, type);
  });
</script>

<span
  class={[
    'face',
    side,
    upright ? 'upright' : 'sideways',
    { landmark, mortgaged, street: street && !picture, wordless: !type },
  ]}
  style:--band="{band}px"
  style:--owner={owner === NOBODY ? null : seatColor(owner)}
  style:font-size="{type || 10}px"
>
  {#if street}
    <span class="band" style:background-color={groupOf(state, index).color}>
      <Buildings level={state.levels[index]} />
    </span>
  {/if}
  <span class={['body column', { owned: owner !== NOBODY }]}>
    {#if type}
      <span class="name" dir="auto" style:font-size="{name.size}px" style:--squeeze={name.squeeze}>
        {name.text}
      </span>
    {:else if isBrief && street && !picture}
      <span class="brief" dir="auto">
        {briefName(nameOf(square), room - (!upright && owner !== NOBODY ? 9 : 0), 9)}
      </span>
    {/if}
    {#if square.kind === 'blank'}
      <span
        class="number centred"
        style:font-size="{Math.min(cell.width, cell.height) * 0.42}px"
        data-number={index}
      ></span>
    {:else}<span class="art"><SquareArt {square} {picture} /></span>{/if}
    {#if owner !== NOBODY}
      <span class="figure tag line">
        <Piece player={state.players[owner]} seat={owner} size="1.2em" bare />
        {#if type}{mortgaged ? (upright && cell.width > type * 7 ? t`Mortgaged` : t`Mortg.`) : figure}{/if}
      </span>
    {:else if type && figure}
      <span class="figure price line">{figure}</span>
    {:else if isPriced}
      <span class="brief price">
        {fitFigure(figureSpellings(state, state.layout.prices[index]), room, 9)}
      </span>
    {/if}
  </span>
</span>

<style>
  .face {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: hidden;
    color: var(--ink);
    line-height: 1.1;
  }
  .bottom {
    flex-direction: column;
  }
  .top {
    flex-direction: column-reverse;
  }
  .left {
    flex-direction: row-reverse;
  }
  .band {
    --building: calc(var(--band) * 0.82);
    display: flex;
    flex: 0 0 var(--band);
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    box-shadow: inset 0 0 0 0.5px rgb(0 0 0 / 0.25);
  }
  .sideways .band {
    flex-direction: column;
  }
  .body {
    position: relative;
    flex: 1;
    align-items: center;
    min-width: 0;
    min-height: 0;
  }
  .owned {
    background: color-mix(in srgb, var(--owner) 13%, transparent);
  }
  .mortgaged .band,
  .mortgaged .owned {
    background-image: repeating-linear-gradient(-45deg, transparent 0 4px, rgb(110 110 110 / 0.3) 4px 7px);
  }
  .mortgaged .band,
  .mortgaged .art {
    opacity: 0.5;
  }
  .name {
    display: -webkit-box;
    flex: none;
    width: calc((100% - 0.45em) / var(--squeeze));
    margin-top: 0.35em;
    padding-bottom: 0.1em;
    overflow: hidden;
    font-weight: 620;
    letter-spacing: -0.01em;
    text-align: center;
    overflow-wrap: anywhere;
    scale: var(--squeeze) 1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .sideways:not(.street) .name {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .art {
    flex: 1;
    width: min(62%, 5em);
    min-height: 0;
    margin: 2px 0;
  }
  .figure {
    flex: none;
    justify-content: center;
    gap: 0.2em;
    height: 1.55em;
    font-weight: 650;
    white-space: nowrap;
  }
  .price {
    color: var(--ink-soft);
  }
  .tag {
    align-self: stretch;
    background: var(--owner);
    color: #fff;
  }
  .top .figure {
    order: -1;
  }
  .top .figure + :global(*),
  .top .body:has(.figure) .name {
    margin-top: 0.15em;
  }
  .sideways .figure {
    position: absolute;
    bottom: 0;
    padding: 0 0.45em;
  }
  .left .figure {
    left: 0;
    border-top-right-radius: 0.6em;
  }
  .right .figure {
    right: 0;
    border-top-left-radius: 0.6em;
  }
  .left:not(.wordless) .body:has(.figure) .art {
    margin-left: 35%;
  }
  .right:not(.wordless) .body:has(.figure) .art {
    margin-right: 35%;
  }
  .landmark .body {
    padding: 7% 0;
    background: color-mix(in srgb, var(--brass-bright) 11%, transparent);
  }
  .landmark .name {
    order: 1;
    margin: 0;
    font-family: var(--font-display);
  }
  .landmark .art {
    width: 70%;
  }
  .brief {
    flex: none;
    font-size: 9px;
    font-weight: 650;
    line-height: 1.15;
    white-space: nowrap;
  }
  .wordless .art {
    width: 78%;
  }
  .wordless.street .art {
    display: none;
  }
  .wordless.street .brief {
    margin: auto;
  }
  .wordless .tag {
    flex: 0 1 13px;
    min-width: 0;
    min-height: 0;
    padding: 0;
    font-size: 9.5px;
  }
  .wordless.sideways .owned {
    flex-direction: row;
  }
  .wordless.left .owned {
    flex-direction: row-reverse;
  }
  .wordless.sideways .owned .art {
    height: 78%;
    min-width: 0;
    margin: 0 2px;
  }
  .wordless.sideways .tag {
    position: static;
    flex-basis: 10px;
    height: auto;
    border-radius: 0;
  }
  .number {
    flex: 1;
    min-height: 0;
    color: var(--brass);
    font-family: var(--font-display);
    opacity: 0.6;
  }
  .number::after {
    content: attr(data-number);
  }
</style>
