<!-- @component The board at the cursor, with the step told on its felt. One step forwards is acted out. -->
<script lang="ts">
  import type { SquareIndex } from '@freehold/engine';
  import { describeFacts, describeWait } from '@freehold/narration';
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Board from '$lib/board/Board.svelte';
  import DeedCard from '$lib/board/DeedCard.svelte';
  import Dice from '$lib/board/Dice.svelte';
  import Dialog from '$lib/design/Dialog.svelte';
  import Sentence from '$lib/design/Sentence.svelte';
  import { Stage } from '$lib/table/stage.svelte.ts';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const LINES_TOLD = 4;
  const TOLD_BY_THE_WAIT = ['game-ended', 'offer-made', 'debt-opened', 'stop-proposed'];

  const stage = new Stage(
    untrack(() => ({ state: study.view.state, record: study.replay.recentAt(study.view.step) })),
  );
  let inspected = $state<SquareIndex | null>(null);

  const { step, state: game, playing } = $derived(study.view);
  const facts = $derived(study.replay.stepAt(step)?.facts ?? study.replay.record.header.opening);
  const told = $derived(
    describeFacts(game, facts)
      .filter(({ fact }) => !TOLD_BY_THE_WAIT.includes(fact.type))
      .slice(-LINES_TOLD),
  );

  onMount(() => {
    let shown = step;
    const stop = study.cursor.subscribe(({ step: now, state, speed }) => {
      const next = now === shown + 1 && !prefersReducedMotion.current && study.replay.stepAt(now);
      if (now === shown) return;
      shown = now;
      stage.catchUp();
      if (next) stage.play([next], state, speed);
      else stage.jump({ state, record: study.replay.recentAt(now) }, null);
    });
    return () => (stop(), stage.catchUp());
  });
</script>

<div class="frame" bind:this={study.board} style:--stride="{stage.stride}ms">
  <Board state={stage.state} fill onselect={(square) => (inspected = square)}>
    {#snippet centre()}
      <div class="felt">
        <div class="dice">
          {#if stage.dice}{#key stage.dice}<Dice {...stage.dice} sides={game.rules.sides} />{/key}{/if}
        </div>
        <div class="told card" aria-live={playing ? 'off' : 'polite'} aria-atomic="true">
          {#each told as { phrase }, place (place)}<p><Sentence {phrase} cast={game} /></p>{/each}
          <p class={['next', { result: game.result }]}><Sentence phrase={describeWait(game)} /></p>
        </div>
      </div>
    {/snippet}
  </Board>
</div>

{#if inspected !== null}
  <Dialog title={game.board.squares[inspected].name} size="small" onclose={() => (inspected = null)}>
    <DeedCard state={game} square={inspected} />
  </Dialog>
{/if}

<style>
  .frame {
    height: 100%;
  }
  .felt {
    --die: clamp(28px, 13cqh, 56px);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: max(20%, 50% - 70px) minmax(0, 1fr) / minmax(0, 1fr);
    place-items: start center;
    gap: 5%;
    padding: 0 var(--space-3) var(--space-2);
    container-type: size;
  }
  .dice {
    align-self: end;
  }
  .told {
    width: min(100%, 400px);
    max-height: 100%;
    padding: var(--space-3) var(--space-4);
    overflow: clip;
    box-shadow: var(--shadow-2);
  }
  p + .next {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .next:not(.result) {
    color: var(--ink-soft);
    font-size: 0.88em;
  }
  .result {
    font: 600 1.15em var(--font-display);
  }
  @container (height < 260px) {
    .told {
      padding: 6px var(--space-2);
      border-radius: var(--radius);
      font-size: var(--text-xs);
    }
  }
</style>
