<!-- @component The middle of the board: the dice, the card or deed in play, what has just happened, and the decision. -->
<script lang="ts">
  import { say } from '@freehold/i18n';
  import { describeMove } from '@freehold/narration';
  import { stakeOf } from '@freehold/views';
  import Sentence from '$lib/kit/Sentence.svelte';
  import DeedCard from '../board/DeedCard.svelte';
  import Dice from '../board/Dice.svelte';
  import { restingRoll } from '../board/resting-roll.ts';
  import DecisionPlace from '../decision/DecisionPlace.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import CardFace from './CardFace.svelte';
  import CloseUp from './CloseUp.svelte';
  import Emblem from './Emblem.svelte';

  let { wordless }: { wordless: boolean } = $props();

  const screen = useScreen();
  const { dice, card, state: game } = $derived(screen.animator);

  let width = $state(0);
  let height = $state(0);

  const { deed } = $derived(stakeOf(game));
  const resting = $derived({
    roll: restingRoll(game.rules),
    tumble: 0,
  });
  /** An interruption's own panel says what has happened, and needs the room. */
  const captioned = $derived((deed === null || !screen.docked) && game.agenda.length === 0);
  const narrow = $derived(width < 420);
  const caption = $derived.by(() => {
    const { redoes } = screen.view;
    if (redoes) return say`Took back ${describeMove(game, redoes)}.`;
    return screen.log.lines.findLast(({ fact }) => fact?.type !== 'round-started')?.phrase;
  });
</script>

<div class="centre column" style:--pace={screen.view.settings.speed === 'instant' ? 0 : 1}>
  <div class="in-play line" bind:clientWidth={width} bind:clientHeight={height}>
    <div class={['things column', { beside: deed !== null, narrow }]}>
      {#if card && (deed === null || !narrow)}
        {#key card}<CardFace board={game.board} drawn={card} />{/key}
      {:else if deed === null && !wordless && height > 170}
        <Emblem state={game} />
      {/if}
      {#if wordless && deed === null && height > (card ? 300 : 130)}
        <CloseUp
          state={game}
          pointed={screen.pointed}
          {width}
          height={height * 0.45}
          onselect={(square) => screen.pressSquare(square)}
        />
      {/if}
      <div class="dice" data-purse="bank" aria-hidden={!dice}>
        {#key dice}<Dice {...dice ?? resting} sides={game.rules.sides} />{/key}
      </div>
    </div>
    {#if deed !== null}
      {#key deed}<div class="deed"><DeedCard state={game} square={deed} hideStatus /></div>{/key}
    {/if}
  </div>
  {#if captioned}
    <p class="caption" aria-hidden="true">
      {#if caption}<Sentence phrase={caption} />{/if}
    </p>
  {/if}
  {#if !screen.docked}<div class="decision"><DecisionPlace /></div>{/if}
</div>

<style>
  .centre {
    position: relative;
    align-items: center;
    gap: 1.2cqh;
    width: 100%;
    height: 100%;
    padding: 3.6cqh 3.6cqw;
    /* In a layer of its own, a step does not paint the board under it again. */
    will-change: transform;
  }
  .in-play {
    flex: 1;
    justify-content: center;
    gap: 4cqw;
    width: 100%;
    min-height: 56px;
    container-type: size;
  }
  .things {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 7cqh;
    min-width: 0;
    font-size: clamp(12px, min(5cqh, 3.4cqw), 18px);
  }
  .beside {
    flex: 0 1 auto;
    font-size: clamp(11px, 2.2cqw, 15px);
  }
  .dice {
    --die: clamp(34px, min(20cqh, 16cqw), 76px);
    display: flex;
  }
  .beside .dice {
    --die: clamp(30px, 9cqw, 64px);
  }
  .beside.narrow .dice :global(.dice) {
    flex-direction: column;
  }
  .deed {
    flex: none;
    width: 15.5em;
    font-size: min(100cqh / 22.5, 16px);
    animation: deal calc(var(--pace) * var(--calm)) var(--ease);
  }
  .caption {
    display: -webkit-box;
    flex: none;
    align-content: center;
    height: 2.6em;
    overflow: hidden;
    color-scheme: dark;
    font-size: clamp(12px, 2.7cqmin, 18px);
    line-height: 1.3;
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .caption :global(bdi) {
    color: inherit !important;
  }
  .decision {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, 540px);
    min-height: 0;
  }
  @keyframes deal {
    from {
      translate: 0 12px;
      scale: 0.85;
      rotate: 5deg;
    }
  }
</style>
