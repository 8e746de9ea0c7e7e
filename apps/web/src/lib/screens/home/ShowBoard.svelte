<!-- @component A game in full swing, lying on the table. It is a picture, and takes no part in anything. -->
<script lang="ts">
  import { createPosition, initialState, type Holding } from '@freehold/engine';
  import { OWN_BOARD } from '@freehold/table';
  import Board from '$lib/table/board/Board.svelte';
  import Dice from '$lib/table/board/Dice.svelte';
  import Logo from '$lib/kit/Logo.svelte';
  import Scaled from '$lib/table/board/Scaled.svelte';

  const SIDE = 860;

  const built = (level: number, ...squares: number[]): Holding[] =>
    squares.map((square) => ({ square, level, mortgaged: false }));

  const game = initialState(
    createPosition({
      board: OWN_BOARD,
      turn: 0,
      players: [
        { name: 'A', at: 7, owns: [...built(5, 16, 18, 19), ...built(3, 1, 3), ...built(0, 5, 15)] },
        { name: 'B', at: 18, owns: [...built(4, 6, 8, 9), ...built(0, 12, 26, 28)] },
        { name: 'C', at: 35, owns: [...built(2, 21, 23, 24), ...built(5, 37, 39), ...built(0, 25)] },
        { name: 'D', at: 24, owns: [...built(3, 11, 13, 14), ...built(1, 31, 32, 34), ...built(0, 35)] },
      ],
    }),
  );
</script>

<div class="room">
  <Scaled from={SIDE}>
    <div class="tilt">
      <Board state={game} side={SIDE}>
        {#snippet centre()}
          <div class="centre"><Logo /><Dice roll={[3, 4]} tumble={900} /></div>
        {/snippet}
      </Board>
    </div>
  </Scaled>
</div>

<style>
  /* Lying down, the board is less tall than it is wide. */
  .room {
    display: flow-root;
    pointer-events: none;
  }
  .room > :global(*) {
    margin-block: -16% -11%;
  }
  .tilt {
    border-radius: 12px;
    background: var(--frame);
    transform: perspective(2600px) rotateX(40deg) rotateZ(-14deg) scale(0.77);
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
  .centre :global(svg:only-of-type) {
    border-radius: 25%;
    box-shadow: 0 0 0 3px rgb(232 182 80 / 0.6);
  }
</style>
