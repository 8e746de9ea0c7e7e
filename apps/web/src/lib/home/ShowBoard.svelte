<!-- @component A game in full swing, lying on the table. It is a picture, and takes no part in anything. -->
<script lang="ts">
  import { createPosition, initialState, type Holding } from '@freehold/engine';
  import Board from '$lib/board/Board.svelte';
  import Dice from '$lib/board/Dice.svelte';
  import Logo from '$lib/design/Logo.svelte';

  /** The size that it is drawn at, which has room for names, before it is scaled to fit. */
  const DRAWN = 860;

  const built = (level: number, ...squares: number[]): Holding[] =>
    squares.map((square) => ({ square, level, mortgaged: false }));

  const game = initialState(
    createPosition({
      turn: 0,
      players: [
        { name: 'Ada', at: 7, owns: [...built(5, 16, 18, 19), ...built(3, 1, 3), ...built(0, 5, 15)] },
        { name: 'Bo', at: 18, owns: [...built(4, 6, 8, 9), ...built(0, 12, 26, 28)] },
        { name: 'Cy', at: 35, owns: [...built(2, 21, 23, 24), ...built(5, 37, 39), ...built(0, 25)] },
        { name: 'Di', at: 24, owns: [...built(3, 11, 13, 14), ...built(1, 31, 32, 34), ...built(0, 35)] },
      ],
    }),
  );

  let width = $state(0);
</script>

<div class="room" inert aria-hidden="true" bind:clientWidth={width}>
  <div class="lying" style:width="{DRAWN}px" style:scale={width / DRAWN}>
    <div class="tilt">
      <Board state={game}>
        {#snippet centre()}
          <div class="centre"><Logo /><Dice roll={[3, 4]} tumble={900} /></div>
        {/snippet}
      </Board>
    </div>
  </div>
</div>

<style>
  .room {
    position: relative;
    aspect-ratio: 1.32;
  }
  .lying {
    position: absolute;
    top: 45%;
    left: 50%;
    translate: -50% -50%;
    perspective: 2600px;
  }
  .tilt {
    border-radius: 12px;
    background: var(--frame);
    transform: rotateX(40deg) rotateZ(-14deg) scale(0.84);
    box-shadow:
      -2px 7px 0 color-mix(in srgb, var(--frame) 80%, black),
      -4px 15px 0 color-mix(in srgb, var(--frame) 65%, black),
      -12px 48px 60px -6px light-dark(rgb(58 36 8 / 0.5), rgb(0 0 0 / 0.7));
  }
  .centre {
    --die: 84px;
    display: grid;
    justify-items: center;
    gap: 44px;
    font-size: 84px;
    line-height: 1;
  }
</style>
