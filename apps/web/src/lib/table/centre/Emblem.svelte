<!-- @component What is printed in the centre: the name, between the two decks where the board has them. -->
<script lang="ts">
  import { DECK_NAMES, type GameState } from '@freehold/engine';
  import { deckTitle } from '@freehold/narration';
  import SquareArt from '../board/SquareArt.svelte';

  let { state }: { state: Pick<GameState, 'board' | 'layout'> } = $props();
</script>

<div class="emblem line" aria-hidden="true">
  {#each DECK_NAMES.filter((deck) => state.layout.kinds.includes(deck)) as deck (deck)}
    <span class="deck centred {deck}">
      <span><SquareArt square={{ kind: deck, name: '' }} size="72%" /></span>
      <small dir="auto">{deckTitle(state.board, deck)}</small>
    </span>
  {/each}
  <svg viewBox="0 0 240 96">
    <path
      d="M8 50h22V36l9-8 9 8v14h8V24h16v26h8V38l10-9 10 9v12h6V22l14-14 14 14v28h8V32h8v-8h6v8h8v18h8V36l11-9 11 9v14h6V40h12v10h22M116 50V38h8v12M120 22v5M61 31h6M61 38h6M148 39h10"
    />
    <text x="120" y="86">Freehold</text>
  </svg>
</div>

<style>
  .emblem {
    justify-content: center;
    gap: 6cqw;
    width: 100%;
  }
  .emblem > svg {
    width: min(42cqw, 90cqh);
  }
  path {
    fill: none;
    stroke: var(--brass-bright);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.75;
  }
  text {
    fill: var(--on-pine);
    font: 600 38px var(--font-display);
    text-anchor: middle;
    opacity: 0.92;
  }
  .deck {
    position: relative;
    width: min(14cqw, 26cqh);
    aspect-ratio: 0.7;
    border: 3px solid #fdf8ea;
    border-radius: 8px;
    background: repeating-linear-gradient(45deg, transparent 0 6px, rgb(255 255 255 / 0.16) 6px 8px);
    box-shadow:
      0 2px 0 #cdc0a2,
      0 4px 0 #fdf8ea,
      0 6px 0 #b5a888,
      0 10px 12px rgb(0 0 0 / 0.4);
  }
  .deck > span {
    display: grid;
    place-items: center;
    width: 70%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #fdf8ea;
    color-scheme: light;
  }
  small {
    position: absolute;
    top: calc(100% + 14px);
    left: 50%;
    display: -webkit-box;
    width: 22cqw;
    overflow: hidden;
    font: 600 clamp(10px, 2.4cqw, 14px) / 1.15 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
    opacity: 0.85;
    translate: -50%;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .chance {
    background-color: #b4520f;
    rotate: -8deg;
  }
  .chest {
    order: 1;
    background-color: #22649c;
    rotate: 8deg;
  }
</style>
