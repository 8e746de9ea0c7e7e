<!-- @component The board editor: the board, the panels that change it, and the ways to play it and pass it on. -->
<script lang="ts">
  import type { SquareIndex } from '@freehold/engine';
  import { counted, t } from '@freehold/i18n';
  import type { Place } from '@freehold/views/editor';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { goto } from '$app/navigation';
  import { keptBoard, onBoardChange, type KeptBoard } from '$lib/files/boards/kept-boards.ts';
  import { HAS_SERVER, linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Tabs from '$lib/kit/Tabs.svelte';
  import CardsPanel from './CardsPanel.svelte';
  import DrawnBoard from './DrawnBoard.svelte';
  import { Editor, PANELS } from './editor.svelte.ts';
  import EditorBar from './EditorBar.svelte';
  import MistakeList from './MistakeList.svelte';
  import NamesPanel from './NamesPanel.svelte';
  import { pastedSheet } from './pasted-sheet.ts';
  import { playBoard } from './play-board.ts';
  import RulesPanel from './RulesPanel.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import SheetDialog from './SheetDialog.svelte';
  import SquarePanel from './SquarePanel.svelte';
  import { TrialRun } from './trial-run.svelte.ts';
  import TrialPanel from './TrialPanel.svelte';

  let { kept }: { kept: KeptBoard } = $props();

  const TABS = [
    { label: t`Names`, icon: 'list' },
    { label: t`Square`, icon: 'home' },
    { label: t`Cards`, icon: 'ticket' },
    { label: t`Rules`, icon: 'coins' },
    { label: t`Try it`, icon: 'graph' },
  ] as const;

  const editor = new Editor(untrack(() => kept));
  const run = new TrialRun();
  const hasMouse = new MediaQuery('pointer: fine');
  const { board, obstacle, panel } = $derived(editor);
  let dialog = $state<'share' | 'mistakes' | 'sheet' | null>(null);
  let sheet = $state('');
  let panels: HTMLElement;

  onDestroy(() => run.stop());
  onMount(() =>
    onBoardChange((id) => {
      const changed = id === editor.id && keptBoard(id);
      if (changed) editor.adopt(changed.board);
    }),
  );

  /** On a touch screen the name is left alone, since a keyboard would cover the board. */
  async function select(square: SquareIndex): Promise<void> {
    editor.open({ part: 'square', square });
    await tick();
    const name = panels.querySelector<HTMLInputElement>('[data-square-name]');
    name?.scrollIntoView({ block: 'nearest' });
    if (hasMouse.current) name?.select();
  }

  async function show(place: Place): Promise<void> {
    dialog = null;
    editor.open(place);
    await tick();
    panels.scrollIntoView({ block: 'nearest' });
    const within = place.part === 'board' && place.field === 'name' ? document : panels;
    within.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  function press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (dialog || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }

  function paste(event: ClipboardEvent): void {
    const text = dialog ? null : pastedSheet(event);
    if (text) [dialog, sheet] = ['sheet', text];
  }
</script>

<svelte:window
  onkeydown={press}
  onpaste={paste}
  onbeforeunload={(event) => editor.isStored || event.preventDefault()}
/>

<Page title={board.name || t`Board editor`} width="full">
  <div class="editor">
    <div class="bar stack">
      <EditorBar {editor} onshare={() => (dialog = obstacle ? 'mistakes' : 'share')} />
      {#if !editor.isStored}
        <Notice tone="danger">
          {t`Not saved: this browser’s storage is full or blocked. To keep the board, share it as a file or a link.`}
        </Notice>
      {/if}
    </div>
    <div class="drawing"><DrawnBoard {editor} onselect={select} /></div>
    <section class="card panels" bind:this={panels}>
      <Tabs
        tabs={TABS}
        stacked
        bind:chosen={() => PANELS.indexOf(panel), (place) => (editor.panel = PANELS[place])}
      >
        {#key panel}
          <div class="panel">
            {#if panel === 'names'}<NamesPanel {editor} onsheet={() => ([dialog, sheet] = ['sheet', ''])} />
            {:else if panel === 'square'}<SquarePanel {editor} />
            {:else if panel === 'cards'}<CardsPanel {editor} />
            {:else if panel === 'rules'}<RulesPanel {editor} />
            {:else}<TrialPanel {editor} {run} />{/if}
          </div>
        {/key}
      </Tabs>
    </section>
    <div class="ways">
      {#if obstacle}
        <Button variant="danger" icon="warning" onclick={() => (dialog = 'mistakes')}>
          {counted(editor.mistakes.length, '# mistake to put right', '# mistakes to put right')}
        </Button>
      {:else}
        <Button icon="people" onclick={() => goto(linkTo('/new'), { state: { board } })}>{t`Set up`}</Button>
        {#if HAS_SERVER}
          <Button icon="globe" onclick={() => goto(linkTo('/online/new'), { state: { board } })}>
            {t`Online`}
          </Button>
        {/if}
        <Button variant="primary" icon="dice" onclick={() => playBoard(board)}>{t`Play`}</Button>
      {/if}
    </div>
  </div>
</Page>

{#if dialog === 'share'}<ShareDialog {board} onclose={() => (dialog = null)} />
{:else if dialog === 'mistakes'}<MistakeList {editor} onopen={show} onclose={() => (dialog = null)} />
{:else if dialog === 'sheet'}
  <SheetDialog
    content={sheet}
    name={board.name}
    note={t`It replaces this board’s squares, cards and rules. Undo brings them back.`}
    onuse={(read) => (editor.edit(read), (dialog = null))}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  .editor {
    display: grid;
    grid-template:
      'drawing bar' auto
      'drawing panels' minmax(0, 1fr)
      'drawing ways' auto / minmax(0, calc(100dvh - var(--header) - 32px)) minmax(380px, 460px);
    justify-content: center;
    gap: var(--space-3) var(--space-5);
    height: 100%;
    padding: var(--space-4);
  }

  .bar {
    --gap: var(--space-2);

    grid-area: bar;
  }

  .drawing {
    grid-area: drawing;
    align-self: center;
  }

  .panels {
    grid-area: panels;
    overflow: clip;
  }

  .panel {
    position: absolute;
    inset: 0;
    padding: var(--space-4);
    overflow-y: auto;
    scroll-padding-block: var(--space-4);
  }

  .ways {
    display: grid;
    grid-area: ways;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  /* One column that scrolls. Undo stays at the top, and the ways to play under the thumb. */
  @media (max-width: 860px), (max-height: 520px) {
    .editor {
      display: block;
      max-width: 640px;
      height: auto;
      margin-inline: auto;
      padding: 0;
    }

    .bar,
    .ways {
      position: sticky;
      z-index: 3;
      padding: var(--space-2);
      background: var(--page);
    }

    .bar {
      top: 0;
      padding-block: var(--space-1);
    }

    .ways {
      bottom: 0;
      border-top: 1px solid var(--line);
    }

    .drawing,
    .panels {
      margin: 0 var(--space-2) var(--space-3);
    }

    .panel {
      position: static;
      padding: var(--space-3);
      overflow: visible;
    }

    /* What takes the focus is scrolled clear of both bars. */
    :global(html):has(.editor) {
      scroll-padding-block: 60px 72px;
    }
  }
</style>
