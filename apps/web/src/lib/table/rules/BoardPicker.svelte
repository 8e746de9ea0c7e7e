<!-- @component Chooses a board: a kept one, a built-in one, an example, or a file. Keep `board` in `$state.raw`. -->
<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { counted, t } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import {
    BUILT_IN_BOARDS,
    exampleBoards,
    playableBoards,
    type OfferedBoard,
  } from '$lib/files/boards/offered.ts';
  import FilePicker from '$lib/files/FilePicker.svelte';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import BoardThumbnail from '../board/BoardThumbnail.svelte';

  let { board = $bindable() }: { board: Board } = $props();

  const group = $props.id();
  let examples = $state.raw<OfferedBoard[]>([]);
  let kept = $state.raw<OfferedBoard[]>([]);
  let own = $state.raw<Board | null>(null);
  let refusal = $state<string | null>(null);
  let opened = $state.raw<{ board: Board; warnings: readonly string[] } | null>(null);

  const isSame = (a: Board, b: Board): boolean =>
    a === b || (a.name === b.name && JSON.stringify(a) === JSON.stringify(b));
  const known = $derived([...BUILT_IN_BOARDS, ...examples, ...kept]);
  const isKnown = (one: Board): boolean => known.some((choice) => isSame(choice.board, one));
  const offered = $derived.by((): OfferedBoard[] => {
    if (!own || isKnown(own)) return known;
    const size = counted(own.squares.length, '# square', '# squares');
    const isOutdated = kept.some((choice) => choice.board.name === own?.name);
    const help = isOutdated ? t`Another version of your board: ${size}.` : t`From your file: ${size}.`;
    return [...known, { board: own, caption: { label: own.name, help } }];
  });
  const chosen = $derived(offered.findLast((choice) => isSame(choice.board, board)));

  // A board from a file stays on offer after another is chosen.
  $effect.pre(() => {
    if (!isKnown(board)) own = board;
  });

  async function pick([file]: File[]): Promise<void> {
    const found = await (await import('$lib/files/read-files.ts')).readBoardFile(file);
    refusal = found.kind === 'board' ? null : found.message;
    opened = found.kind === 'board' ? found : null;
    if (opened) board = opened.board;
  }

  onMount(() => {
    void exampleBoards().then((found) => (examples = found));
    // If their code cannot be had, the other boards are still there to choose.
    playableBoards().then((found) => (kept = found), console.warn);
  });
</script>

<div class="stack">
  <ChoiceGroup label={t`Board`} least={156}>
    {#each offered as choice (choice.board)}
      <Choice
        {group}
        caption={choice.caption}
        tile
        checked={choice === chosen}
        onchange={() => (board = choice.board)}
      >
        {#snippet art()}<BoardThumbnail board={choice.board} />{/snippet}
      </Choice>
    {/each}
  </ChoiceGroup>
  <p class="muted fine" aria-hidden="true">
    {#if chosen}<b><bdi>{chosen.caption.label}</bdi></b> · {chosen.caption.help}{/if}
  </p>
  <div class="row">
    <Button size="small" icon="edit" href={linkTo('/boards')}>{t`Draw your own`}</Button>
    <FilePicker size="small" invitation={t`Drop a board file to use it`} onpick={pick}>
      {t`Use a board file`}
    </FilePicker>
    <span class="muted fine">{t`YAML, JSON or a spreadsheet.`}</span>
  </div>
  {#if opened && isSame(opened.board, board)}
    {#each opened.warnings as warning, place (place)}<Notice>{warning}</Notice>{/each}
  {/if}
  {#key refusal}{#if refusal}<div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
        <Notice tone="danger">{refusal}</Notice>
      </div>{/if}{/key}
</div>
