<!-- @component A narrated phrase, with players in their colours, and every name isolated from the words around it. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import type { MarkedPart } from './markup.ts';
  import { seatInk } from './seat-colors.ts';

  interface Props {
    phrase: readonly MarkedPart[];
    /** With the game, each deed's name has a swatch of its group. */
    cast?: Pick<GameState, 'layout'>;
  }

  let { phrase, cast }: Props = $props();
</script>

<span class="sentence">
  {#each phrase as part, place (place)}{#if part.kind === 'player'}<bdi
        class="player"
        style:color={part.seat < 0 ? null : seatInk(part.seat)}
      >
        {part.text}
      </bdi>{:else if part.kind === 'square'}{const color = $derived(
        cast?.layout.groups[cast.layout.groupOf[part.square]]?.color,
      )}<bdi class={['square', { deed: color }]} style:--group={color}>
        {part.text}
      </bdi>{:else if part.kind === 'money'}<bdi class="money figure" dir="ltr">
        {part.text}
      </bdi>{:else if part.tag}<svelte:element this={part.tag}>
        {part.text}
      </svelte:element>{:else if part.snippet}{@render part.snippet()}{:else}{part.text}{/if}{/each}
</span>

<style>
  .sentence {
    overflow-wrap: anywhere;
  }
  .player {
    font-weight: 700;
  }
  .money,
  .square {
    font-weight: 620;
  }
  .money {
    white-space: nowrap;
  }
  .deed {
    text-decoration: underline 0.16em var(--group);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.2em;
  }
</style>
