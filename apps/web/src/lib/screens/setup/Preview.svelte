<!-- @component The table as it is being set up: the board with the pieces on it, and what kind of game it will be. -->
<script lang="ts">
  import { initialState, type Position } from '@freehold/engine';
  import { counted } from '@freehold/i18n';
  import { describeBoardName, RULE_SET_CAPTIONS } from '@freehold/narration';
  import Board from '$lib/table/board/Board.svelte';
  import Dice from '$lib/table/board/Dice.svelte';
  import { restingRoll } from '$lib/table/board/resting-roll.ts';
  import Scaled from '$lib/table/board/Scaled.svelte';

  let { position }: { position: Position } = $props();

  const SIDE = 760;
  const game = $derived(initialState(position));
</script>

<Scaled from={SIDE}>
  <Board state={game} side={SIDE}>
    {#snippet centre()}
      <div>
        <Dice roll={restingRoll(game.rules)} sides={game.rules.sides} />
        <p class="name"><bdi>{describeBoardName(position.board.name)}</bdi></p>
        <p>
          {RULE_SET_CAPTIONS[position.rules].label} · {counted(
            position.players.length,
            '# player',
            '# players',
          )}
        </p>
      </div>
    {/snippet}
  </Board>
</Scaled>

<style>
  div {
    --die: 13cqw;
    max-width: 86%;
    font-size: 4.4cqw;
    text-align: center;
  }
  .name {
    margin-top: 3cqw;
    font: 600 9cqw / 1.15 var(--font-display);
    overflow-wrap: anywhere;
  }
</style>
