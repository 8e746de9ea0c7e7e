<!-- @component A square's deed with its rents and costs, or for any other square what it does. -->
<script lang="ts">
  import type { GameState, SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { squareCard } from '@freehold/narration';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Buildings from './Buildings.svelte';
  import { pictureOf } from './pictures.svelte.ts';
  import { drawingOf } from './square-art.ts';
  import SquareArt from './SquareArt.svelte';

  interface Props {
    state: GameState;
    square: SquareIndex;
    /** Leaves out who owns it, where the words around the card say so. */
    hideStatus?: boolean;
  }

  let { state, square, hideStatus = false }: Props = $props();

  const card = $derived(squareCard(state, square));
  const picture = $derived(pictureOf(state.board, square));
  const place = $derived(state.board.squares[square]);
</script>

<div class="deed">
  {#if place.kind === 'street'}
    <div class="band" style:background={card.group?.color}><Buildings level={state.levels[square]} /></div>
  {/if}
  {#if picture || drawingOf(place).length > 0}
    <div class="art centred"><SquareArt square={place} {picture} size="3.2em" /></div>
  {/if}
  <div class="title">
    <bdi>{card.name}</bdi>
    {#if card.group}<small>{card.group.name}</small>{/if}
  </div>
  {#each [card.rents, card.costs].filter((rows) => rows.length > 0) as rows, part (part)}
    <dl>
      {#each rows as { label, value, current } (label)}
        <div class={{ current }}>
          <dt>
            {label}{#if current}<span class="visually-hidden">{` ${t`(now)`}`}</span>{/if}
          </dt>
          <dd class="figure">{value}</dd>
        </div>
      {/each}
    </dl>
  {/each}
  {#if !hideStatus}<p><Sentence phrase={card.status} cast={state} /></p>{/if}
</div>

<style>
  .deed {
    padding: 0.5em;
    border: 1px solid light-dark(var(--line), var(--line-strong));
    border-radius: 0.8em;
    background: var(--square);
    color: var(--ink);
    line-height: 1.3;
    text-align: start;
    box-shadow: var(--shadow-2);
  }
  .band {
    --building: 1.5em;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 2.2em;
    border-radius: 0.45em 0.45em 0.1em 0.1em;
  }
  .art {
    padding-top: 0.4em;
  }
  .title {
    padding: 0.45em 0.2em;
    font: 600 1.22em / 1.15 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font: 600 0.68em / 1.5 var(--font-text);
  }
  dl,
  p {
    padding: 0.3em 0;
    border-top: 1px solid var(--line);
  }
  dl + dl {
    color: var(--ink-soft);
  }
  dl div {
    display: flex;
    justify-content: space-between;
    gap: 0.6em;
    padding: 0.06em 0.45em;
    border-radius: 0.35em;
  }
  dd {
    font-weight: 650;
  }
  .current {
    background: var(--brass-soft);
    font-weight: 700;
    box-shadow: inset 2px 0 0 var(--brass);
  }
  p {
    padding-top: 0.6em;
    text-align: center;
  }
</style>
