<!-- @component The board at the cursor, with the step told in its centre. One step forwards is acted out. -->
<script lang="ts">
  import type { SquareIndex } from '@freehold/engine';
  import { describeFacts, describeWait, nameOf } from '@freehold/narration';
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import Board from '$lib/table/board/Board.svelte';
  import DeedCard from '$lib/table/board/DeedCard.svelte';
  import Dice from '$lib/table/board/Dice.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { Animator } from '$lib/table/animator.svelte.ts';
  import type { Study } from './study.svelte.ts';

  let { study }: { study: Study } = $props();

  const LINES_TOLD = 4;
  const TOLD_BY_THE_WAIT = ['game-ended', 'offer-made', 'debt-opened', 'stop-proposed'];

  const animator = new Animator(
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
      animator.catchUp();
      if (next) animator.play([next], state, speed);
      else animator.jump({ state, record: study.replay.recentAt(now) }, null);
    });
    return () => (stop(), animator.catchUp());
  });
</script>

<div class="frame" bind:this={study.board} style:--stride="{animator.stride}ms">
  <Board state={animator.state} fill onselect={(square) => (inspected = square)}>
    {#snippet centre()}
      <div class="centre">
        <div class="dice">
          {#if animator.dice}{#key animator.dice}<Dice
                {...animator.dice}
                sides={game.rules.sides}
              />{/key}{/if}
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
  <Dialog title={nameOf(game.board.squares[inspected])} size="small" onclose={() => (inspected = null)}>
    <DeedCard state={game} square={inspected} />
  </Dialog>
{/if}

<style>
  .frame {
    height: 100%;
  }
  .centre {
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
