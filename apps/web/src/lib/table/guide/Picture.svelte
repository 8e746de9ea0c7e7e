<!-- @component A topic of the guide as a picture, made from the things on the table. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import type { Picture } from '@freehold/learning/guide';
  import { nameOf } from '@freehold/narration';
  import Icon from '$lib/kit/Icon.svelte';
  import Logo from '$lib/kit/Logo.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Board from '../board/Board.svelte';
  import Buildings from '../board/Buildings.svelte';
  import DeedCard from '../board/DeedCard.svelte';
  import Dice from '../board/Dice.svelte';
  import Scaled from '../board/Scaled.svelte';
  import SquareArt from '../board/SquareArt.svelte';
  import CardFace from '../centre/CardFace.svelte';
  import DeedName from '../DeedName.svelte';

  let { state, picture }: { state: GameState; picture: Picture } = $props();

  const SIDE = 760;
</script>

{#if picture.kind === 'board'}
  <figure>
    <Scaled from={SIDE}>
      <Board {state} side={SIDE}>
        {#snippet centre()}<div class="logo centred"><Logo /></div>{/snippet}
      </Board>
    </Scaled>
  </figure>
{:else}
  <figure class="felt centred">
    {#if picture.kind === 'dice'}
      <Dice roll={picture.roll} speedDie={picture.speedDie} sides={state.rules.sides} />
    {:else if picture.kind === 'deed'}
      <div class="deed"><DeedCard {state} square={picture.square} hideStatus /></div>
    {:else if picture.kind === 'card'}
      <CardFace
        board={state.board}
        drawn={{ type: 'card-drawn', seat: 0, deck: picture.deck, card: 0, kept: false }}
      />
    {:else if picture.kind === 'square'}
      {const square = $derived(state.board.squares[picture.square])}
      <div class="slip centred"><SquareArt {square} size="5em" /><b><bdi>{nameOf(square)}</bdi></b></div>
    {:else if picture.kind === 'swap'}
      {#each picture.squares as square, seat (seat)}
        {#if seat > 0}<Icon name="trade" size={28} />{/if}
        <div class="slip line">
          <Piece player={state.players[seat]} {seat} size={26} /><DeedName {state} {square} />
        </div>
      {/each}
    {:else}
      <div class="slip">
        <b><Sentence phrase={picture.caption} cast={state} /></b>
        <dl>
          {#each picture.rows as { label, seat, level, value, isMain }, place (place)}
            <div class={['line', { main: isMain }]}>
              <dt class="line">
                {#if seat !== undefined}<Piece player={state.players[seat]} {seat} size={22} />{/if}
                {#if level}<Buildings {level} />{/if}
                <span class={{ 'visually-hidden': level }}>{label}</span>
              </dt>
              <dd class="figure">{value}</dd>
            </div>
          {/each}
        </dl>
      </div>
    {/if}
  </figure>
{/if}

<style>
  .logo {
    height: 100%;
    color: var(--on-pine);
    font-size: 64px;
  }
  .felt {
    --die: 60px;
    --pace: 0;
    align-content: center;
    gap: var(--space-1);
    min-height: 130px;
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background: radial-gradient(var(--pine), var(--pine-deep));
    color: var(--on-pine);
    font-size: 0.88rem;
  }
  .deed {
    width: min(100%, 15.5em);
    font-size: 0.8rem;
  }
  .slip {
    width: min(100%, 17em);
    padding: 0.7em 0.9em;
    border-radius: 0.8em;
    background: var(--square);
    color: var(--ink);
    box-shadow: var(--shadow-2);
  }
  .slip.centred {
    width: auto;
  }
  dl {
    --building: 1.3em;
    margin: 0.4em -0.4em 0;
  }
  dl div {
    justify-content: space-between;
    padding: 0.15em 0.4em;
    border-radius: 0.4em;
  }
  dt {
    gap: 0.3em;
  }
  dd {
    font-weight: 650;
  }
  .main {
    background: var(--brass-soft);
  }
</style>
