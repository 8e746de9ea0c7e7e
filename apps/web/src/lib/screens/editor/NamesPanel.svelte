<!-- @component The names as a list to type down: Enter goes on to the next, with its text selected. -->
<script lang="ts">
  import { isDeed, layoutOf, type SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { nameOf, shortMoney } from '@freehold/narration';
  import { KIND_LABELS, renameSquares, squaresToName } from '@freehold/views/editor';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import SquareArt from '$lib/table/board/SquareArt.svelte';
  import type { Editor } from './editor.svelte.ts';
  import NameInput from './NameInput.svelte';

  let { editor, onsheet }: { editor: Editor; onsheet: () => void } = $props();

  const LISTS = [
    { value: 'streets', label: t`Streets` },
    { value: 'all', label: t`Every square` },
  ] as const;

  const id = $props.id();
  let which = $state<'streets' | 'all'>('streets');
  const { board } = $derived(editor);
  const { groups, groupOf } = $derived(layoutOf(board));
  const listed = $derived(squaresToName(board, which));

  function goOn(event: KeyboardEvent & { currentTarget: HTMLElement }, place: number): void {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    const next = document.getElementById(`${id}-${listed[place + step]}`);
    next?.focus();
    if (!next && event.key === 'Enter') event.currentTarget.blur();
  }

  function enter(input: HTMLInputElement, index: SquareIndex): void {
    editor.selected = index;
    input.select();
    input.closest('li')?.scrollIntoView({ block: 'nearest' });
  }

  /** A list of names, one to a line, fills the fields from this one down. A sheet of several columns is left to the page. */
  function paste(event: ClipboardEvent, place: number): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const names = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
    if (names.length < 2 || names.length > listed.length - place || /[\t;]|,.*,/.test(text)) return;
    event.preventDefault();
    editor.edit(renameSquares(board, listed.slice(place), names));
  }
</script>

<div class="stack">
  <div class="row top">
    <Segmented label={t`Names to list`} hideLabel options={LISTS} bind:value={which} />
    <Tool icon="file" onclick={onsheet}>{t`Paste a sheet`}</Tool>
  </div>
  <p class="muted fine">{t`Type over a name, and press Enter or Next for the one after it.`}</p>
  <ul class="plain-list">
    {#each listed as index, place (index)}
      {const square = $derived(board.squares[index])}
      {const error = $derived(editor.errorIn({ part: 'square', square: index, field: 'name' }))}
      <li class={{ first: groupOf[index] !== groupOf[listed[place - 1]] && which === 'streets' }}>
        {#if square.kind === 'street'}
          <span class="band" style:background={groups[groupOf[index]].color}></span>
        {:else}<SquareArt {square} size="28px" />{/if}
        <NameInput
          id="{id}-{index}"
          aria-label={t`${KIND_LABELS[square.kind]} on square ${index}`}
          aria-invalid={Boolean(error)}
          aria-describedby={error && `${id}-${index}-error`}
          enterkeyhint={place < listed.length - 1 ? 'next' : 'done'}
          value={square.name}
          shown={nameOf(square)}
          onchange={(name) => editor.edit(renameSquares(board, [index], [name]), { field: `${index} name` })}
          onfocus={(event) => enter(event.currentTarget, index)}
          onkeydown={(event) => goOn(event, place)}
          onpaste={(event) => paste(event, place)}
        />
        <span class="muted fine figure price">
          {isDeed(square) ? shortMoney({ board }, square.price) : ''}
        </span>
        {#if error}<p class="fine" id="{id}-{index}-error">{error}</p>{/if}
      </li>
    {:else}
      <li><p class="muted">{t`This board has no streets yet.`}</p></li>
    {/each}
  </ul>
</div>

<style>
  .top {
    justify-content: space-between;
  }

  ul {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr) auto;
    gap: 5px 10px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    scroll-margin-block: 56px;
  }

  .first:not(:first-child) {
    margin-top: var(--space-2);
  }

  .band {
    height: var(--control);
    border-radius: var(--radius-sm);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.2);
  }

  .price {
    text-align: end;
  }

  li p {
    grid-column: 2 / -1;
  }

  p.fine:not(.muted) {
    margin-top: 2px;
    color: var(--danger);
  }
</style>
