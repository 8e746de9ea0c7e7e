<!-- @component A drawn card, which turns over as it appears. -->
<script lang="ts">
  import type { Board, FactOf } from '@freehold/engine';
  import { cardText, deckTitle } from '@freehold/narration';
  import SquareArt from '../board/SquareArt.svelte';

  let { board, drawn }: { board: Board; drawn: FactOf<'card-drawn'> } = $props();

  const title = $derived(deckTitle(board, drawn.deck));
</script>

<div class="turning" style:--deck="var(--{drawn.deck})">
  <div class="face line">
    <SquareArt square={{ kind: drawn.deck, name: title }} size="3.2em" />
    <p><strong>{title}</strong>{cardText(board, board.decks[drawn.deck][drawn.card])}</p>
  </div>
  <div class="back"></div>
</div>

<style>
  .turning {
    position: relative;
    width: min(21em, 100%);
    transform-style: preserve-3d;
    rotate: -1.5deg;
    animation: turn calc(var(--pace) * 600ms) var(--ease);
  }
  .face,
  .back {
    border-radius: 0.7em;
    box-shadow: var(--shadow-3);
    backface-visibility: hidden;
  }
  .face {
    gap: 0.8em;
    min-height: 7em;
    padding: 0.9em 1.1em;
    outline: 1.5px solid var(--deck);
    outline-offset: -0.45em;
    background: var(--square);
    color: var(--ink);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
    color: var(--deck);
    font: 650 1.15em / 1.4 var(--font-display);
  }
  .back {
    position: absolute;
    inset: 0;
    border: 0.4em solid #fdf8ea;
    background: repeating-linear-gradient(45deg, transparent 0 6px, rgb(255 255 255 / 0.2) 6px 8px)
      var(--deck);
    transform: rotateY(180deg);
  }
  @keyframes turn {
    from {
      transform: perspective(700px) rotateY(180deg) scale(0.6);
    }
    25% {
      transform: perspective(700px) rotateY(180deg) scale(0.95);
    }
    to {
      transform: perspective(700px);
    }
  }
</style>
