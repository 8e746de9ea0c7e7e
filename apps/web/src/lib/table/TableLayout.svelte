<!-- @component Where the parts of the table screen go, on a desk and on a phone. It serves one table for life. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Table } from '@freehold/table';
  import { stakeOf } from '@freehold/views';
  import { onMount, untrack } from 'svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Announcer from './Announcer.svelte';
  import Board from './board/Board.svelte';
  import Centre from './centre/Centre.svelte';
  import DecisionPlace from './decision/DecisionPlace.svelte';
  import Payments from './effects/Payments.svelte';
  import { playSounds } from './effects/sounds.ts';
  import type { Extensions } from './extensions.ts';
  import { keepDraft, keptDraft } from './kept-draft.ts';
  import { handleKey, notePress } from './keys.ts';
  import { lazy } from './lazy.svelte.ts';
  import PlayersPanel from './PlayersPanel.svelte';
  import { rememberedSettings } from './preferences.ts';
  import { provideScreen, Screen } from './screen.svelte.ts';
  import SidePanels from './SidePanels.svelte';
  import TimeUp from './TimeUp.svelte';
  import TopBar from './TopBar.svelte';

  let { table, title, ...extensions }: { table: Table; title: string } & Extensions = $props();

  const PREFETCH_MS = 1500;

  const screen = provideScreen(untrack(() => new Screen(table, () => extensions)));
  const { view, docked, animator } = $derived(screen);

  onMount(() => {
    table.configure(rememberedSettings());
    return screen.follow();
  });

  onMount(() => {
    const kept = keptDraft(screen.state);
    screen.draft = kept?.draft ?? null;
    if (kept?.isOpen) screen.open({ kind: 'trade' });
  });
  $effect(() => keepDraft({ draft: screen.draft, isOpen: screen.sheet?.kind === 'trade' }));
  onMount(() => animator.watch(playSounds));

  // Fetched once play has begun, so that it is there even if the server then goes away.
  onMount(() => {
    const timer = setTimeout(() => lazy.load(), PREFETCH_MS);
    return () => clearTimeout(timer);
  });

  const hand = $derived(docked && !screen.routing ? extensions.hand : undefined);
  const isReplaced = $derived(!!extensions.instead);
  const over = $derived(view.state.result !== null && !animator.busy);
  $effect(() => {
    if (over && !isReplaced) untrack(() => screen.open({ kind: 'finish' }));
  });
  $effect(() => {
    if (isReplaced) untrack(() => screen.sheet && screen.close());
  });
  $effect(() => {
    if (screen.sheet && !lazy.parts) void lazy.load().then((loaded) => loaded || giveUp());
  });

  function giveUp(): void {
    screen.close();
    screen.failure = t`That part of the table could not be fetched. Check the connection, and reload the page.`;
  }
</script>

<svelte:window onkeydown={(event) => handleKey(screen, event)} onpointerdown={notePress} />

<main
  class={[docked ? 'docked' : 'roomy', { hand }]}
  data-step={view.state.step}
  data-wait={view.state.wait?.to ?? 'over'}
  data-deciding={view.deciding}
>
  <div class="top">
    <TopBar {title} />
    {@render extensions.banner?.()}
    <TimeUp />
    {#if view.trouble}<Notice tone="danger">{view.trouble}</Notice>{/if}
  </div>
  <div class="board">
    {#if hand}{@render hand()}{:else}<Board
        state={animator.state}
        stride={animator.stride}
        highlights={screen.pointed === undefined ? stakeOf(animator.state).squares : [screen.pointed]}
        routes={screen.routing?.routes}
        heat={extensions.heat}
        fill
        onselect={(square) => screen.pressSquare(square)}
      >
        {#snippet centre({ wordless })}<Centre {wordless} />{/snippet}
      </Board>{/if}
  </div>
  <div class="side column">
    <div class="players">
      <PlayersPanel
        state={animator.state}
        dense={docked}
        badge={extensions.seatBadge}
        onselect={(seat) => screen.open({ kind: 'player', seat })}
      />
    </div>
    <SidePanels />
  </div>
  {#if docked}<div class="dock"><DecisionPlace /></div>{/if}
  <Announcer />
  <Payments />
  {#if screen.sheet && lazy.parts}<lazy.parts.Sheets sheet={screen.sheet} />{/if}
</main>

<style>
  main {
    --edge: var(--space-3);
    display: grid;
    gap: var(--space-2) var(--edge);
    justify-content: center;
    height: 100dvh;
    padding: var(--edge);
    overflow: clip;
  }
  .roomy {
    grid-template:
      'board top' auto
      'board side' minmax(0, 1fr) / minmax(0, 124dvh) clamp(290px, 26vw, 440px);
  }
  .docked {
    --edge: var(--space-1);
    grid-template:
      'top' auto
      'board' minmax(0, min(100vw - 8px, 62dvh))
      'side' minmax(52px, 1fr)
      'dock' min-content / minmax(0, 1fr);
    gap: var(--space-1);
    padding-block: 0 max(var(--edge), env(safe-area-inset-bottom));
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .board {
    grid-area: board;
    min-height: 0;
  }
  .side {
    grid-area: side;
    gap: inherit;
    min-height: 0;
    container-type: size;
  }
  .players {
    flex: 0 1 auto;
    max-height: 64%;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  .docked .players {
    max-height: max(52px, 100% - 40px);
  }
  .dock {
    display: grid;
    grid-area: dock;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: calc(100dvh - 130px);
  }
  .hand {
    grid-template-rows: auto minmax(0, 1fr) 96px min-content;
  }
  @media (min-aspect-ratio: 1.15) {
    .docked {
      grid-template:
        'board top' auto
        'board side' minmax(0, 1fr)
        'board dock' auto / minmax(0, min(100dvh, 100vw - 340px)) minmax(0, 520px);
      padding-top: var(--edge);
    }
    .dock {
      max-height: calc(100dvh - 60px);
    }
  }
  /* Under a tall decision, a sliver of the players would only be clutter. */
  @container (max-height: 43px) {
    .docked .players {
      display: none;
    }
  }
</style>
