<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { parseBoardLink, type Content } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import { afterNavigate, goto } from '$app/navigation';
  import {
    addBoard,
    idOfTwin,
    keptBoards,
    onBoardChange,
    type KeptBoard,
  } from '$lib/files/boards/kept-boards.ts';
  import FilePicker from '$lib/files/FilePicker.svelte';
  import { addressOf, isRetyped, linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import KeptBoards from '$lib/screens/editor/KeptBoards.svelte';
  import { pastedSheet } from '$lib/screens/editor/pasted-sheet.ts';
  import SheetDialog from '$lib/screens/editor/SheetDialog.svelte';
  import StartingBoards from '$lib/screens/editor/StartingBoards.svelte';
  import type { Outcome } from '$lib/screens/home/outcome.ts';

  const description = t`Start from any board, and make it yours: its streets, its cards, its money and its rules.`;
  const NAME = t`My town`;

  let boards = $state.raw<KeptBoard[]>([]);
  let outcomes = $state.raw<Outcome[]>([]);
  let sheet = $state.raw<Content | null>(null);
  let isLeaving = false;

  function refresh(): void {
    boards = keptBoards();
  }

  function fail(text: string): void {
    outcomes = [{ tone: 'danger', text }];
  }

  /** A board from elsewhere becomes one more of this browser's, so none is ever written over. */
  async function edit(board: Board, { isNew = false, replaceState = false } = {}): Promise<void> {
    if (isLeaving) return;
    isLeaving = true;
    const id = (isNew ? null : idOfTwin(board)) ?? addBoard(board);
    await goto(linkTo(`/boards/${id}`), { replaceState }).finally(() => (isLeaving = false));
  }

  async function openLink(): Promise<void> {
    const fragment = addressOf().hash.slice(1);
    if (!fragment || document.getElementById(fragment) || isRetyped()) return;
    const linked = await parseBoardLink(fragment);
    if (linked.ok) await edit(linked.value, { replaceState: true });
    else fail(linked.problem.message);
  }

  async function open(files: File[]): Promise<void> {
    const [file] = files;
    outcomes = [];
    if (/\.zip$/i.test(file.name)) {
      outcomes = await (await import('$lib/screens/home/open-files.ts')).openFiles(files);
      return refresh();
    }
    const { bytesOf, readBoardFile } = await import('$lib/files/read-files.ts');
    if (/\.[ct]sv$/i.test(file.name)) return void (sheet = await bytesOf(file));
    const found = await readBoardFile(file);
    if (found.kind === 'board')
      await edit(found.board.name === 'custom' ? { ...found.board, name: NAME } : found.board);
    else fail(found.message);
  }

  const orSay = (work: Promise<void>): Promise<void> =>
    work.catch(() => fail(t`That did not work. Reload the page, and try again.`));

  onMount(() => (refresh(), onBoardChange(refresh)));
  afterNavigate(() => void orSay(openLink()));
</script>

<svelte:window onhashchange={() => orSay(openLink())} onpaste={(event) => (sheet ??= pastedSheet(event))} />

<Page title={t`Draw a board`} {description}>
  <div class="stack">
    <header>
      <h1>{t`Draw a board`}</h1>
      <p class="muted">{description}</p>
    </header>
    {#each outcomes as { tone, text } (text)}
      <div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
        <Notice {tone}>{text}</Notice>
      </div>
    {/each}
    {#if boards.length > 0}
      <div class="row heading">
        <h2>{t`Your boards`}</h2>
        <Button
          icon="download"
          onclick={() => orSay(import('$lib/files/export-all.ts').then(({ exportAll }) => exportAll()))}
        >
          {t`Export all`}
        </Button>
      </div>
      <KeptBoards {boards} onchange={refresh} />
      <p class="muted fine">
        {t`They are kept in this browser alone, and Safari deletes them after seven days without a visit. Export all makes a copy of your boards and games.`}
      </p>
    {/if}
    <div class="row heading">
      <h2>{t`Start a new one from`}</h2>
      <div class="row">
        <FilePicker
          invitation={t`Drop a board file or a spreadsheet to edit it`}
          onpick={(files) => orSay(open(files))}
        >
          {t`A file`}
        </FilePicker>
        <Button icon="file" onclick={() => (sheet = '')}>{t`A spreadsheet`}</Button>
      </div>
    </div>
    <StartingBoards onchoose={(board) => edit({ ...board, name: NAME }, { isNew: true })} />
  </div>
</Page>

{#if sheet !== null}
  <SheetDialog
    content={sheet}
    name={NAME}
    onuse={(board) => ((sheet = null), edit(board))}
    onclose={() => (sheet = null)}
  />
{/if}

<style>
  header p {
    margin-top: var(--space-2);
  }

  .heading {
    justify-content: space-between;
    margin-top: var(--space-4);
  }
</style>
