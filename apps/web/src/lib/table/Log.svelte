<!-- @component A game's log, with the newest line in view at the bottom. It fills its parent, and needs no table. -->
<script lang="ts">
  import type { GameState } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import type { LogLine } from '@freehold/narration';
  import type { Snippet } from 'svelte';
  import { seatInk } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';

  interface Props {
    lines: readonly LogLine[];
    cast: Pick<GameState, 'layout'>;
    /** Offers the lines before these. */
    onearlier?: () => void;
    /** Follows the first line of each step. */
    aside?: Snippet<[LogLine]>;
  }

  let { lines, cast, onearlier, aside }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="log scrolls" role="group" aria-label={t`Log`} tabindex="0">
  <ol class="plain-list">
    {#each lines as line, place (line.key)}
      <li
        class={{ 'round eyebrow': line.fact?.type === 'round-started', roll: line.fact?.type === 'rolled' }}
        style:--seat={line.seats.length > 0 ? seatInk(line.seats[0]) : null}
      >
        <Sentence phrase={line.phrase} {cast} />
        {#if lines[place - 1]?.step !== line.step}{@render aside?.(line)}{/if}
      </li>
    {/each}
  </ol>
  {#if onearlier}<div>
      <Tool wide onclick={onearlier}>{t`Show earlier`}</Tool>
    </div>{/if}
</div>

<style>
  .log {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    font-size: 0.875rem;
    overscroll-behavior: contain;
    contain: strict;
  }
  ol {
    margin-bottom: auto;
  }
  li {
    padding: 2px 0 2px 10px;
    border-left: 2px solid color-mix(in srgb, var(--seat, var(--line)) 55%, transparent);
  }
  .roll {
    margin-top: 6px;
  }
  .round {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding-left: 0;
    border: 0;
  }
  .round::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
