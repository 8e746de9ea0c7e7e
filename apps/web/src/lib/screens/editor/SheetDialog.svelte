<!-- @component Reads a spreadsheet as it is pasted, asks what its unknown headings mean, and shows the board that it makes. -->
<script lang="ts">
  import { layoutOf, type Board } from '@freehold/engine';
  import { readSheet, SHEET_COLUMNS } from '@freehold/formats';
  import type { Content, Problem, SheetHeadings, SheetReading } from '@freehold/formats';
  import { plural, t } from '@freehold/i18n';
  import { COLUMN_LABELS } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import BoardThumbnail from '$lib/table/board/BoardThumbnail.svelte';

  interface Props {
    /** Text, which can be changed here, or the bytes of a file. */
    content: Content;
    /** The name that the board is to have. */
    name: string;
    /** What using the sheet does to the board in hand, if there is one. */
    note?: string;
    onuse: (board: Board) => void;
    onclose: () => void;
  }

  let { content: given, name, note, onuse, onclose }: Props = $props();

  const MOST_SHOWN = 6;

  let content = $derived(given);
  let headings = $state.raw<SheetHeadings>({});
  let unknown = $state.raw<SheetReading['unknownHeadings']>([]);
  let reading = $state.raw<SheetReading | null>(null);
  let isReading = $state(false);
  let failed = $state(false);

  const board = $derived(reading?.board);
  const warnings = $derived(reading?.warnings.filter(({ code }) => code !== 'unknown-heading') ?? []);

  // A heading that has been explained is no longer unknown, so the questions come from a reading with no answers.
  $effect(() => {
    let isCurrent = true;
    isReading = true;
    const answers = Object.keys(headings).length > 0 ? [{}, headings] : [{}];
    const readings = content === '' ? [] : answers.map((known) => readSheet(content, known));
    Promise.all(readings).then(
      ([bare, told = bare]) => {
        if (isCurrent)
          [unknown, reading, isReading, failed] = [bare?.unknownHeadings ?? [], told ?? null, false, false];
      },
      () => (failed = true),
    );
    return () => (isCurrent = false);
  });
</script>

{#snippet remarks(all: readonly Problem[], tone: 'danger' | 'info')}
  {const problems = $derived(
    all.filter((one, place) => all.findIndex(({ message }) => message === one.message) === place),
  )}
  {#if problems.length > 0}
    <Notice {tone}>
      {#each problems.slice(0, MOST_SHOWN) as { line, message }, place (place)}
        <p>{line === undefined ? message : t`Line ${line}: ${message}`}</p>
      {/each}
      {#if problems.length > MOST_SHOWN}<p>{t`And ${problems.length - MOST_SHOWN} more.`}</p>{/if}
    </Notice>
  {/if}
{/snippet}

<Dialog title={t`A board from a spreadsheet`} anchored {onclose}>
  <div class="stack">
    {#if typeof content === 'string'}
      <Field
        label={t`Copy the cells, and paste them here`}
        hint={t`A row for each square, under headings such as name, kind, group, price and rent. Or one column of 40 names.`}
      >
        <textarea rows="6" wrap="off" spellcheck="false" bind:value={content} data-autofocus></textarea>
      </Field>
    {/if}
    {#each unknown as { heading, samples } (heading)}
      <Field
        label={t`What is in the column “${heading}”?`}
        hint={samples.length > 0 ? t`Such as: ${samples.join(' · ')}` : ''}
      >
        <select
          bind:value={
            () => (Object.hasOwn(headings, heading) ? headings[heading] : 'ignore'),
            (column) => (headings = { ...headings, [heading]: column })
          }
        >
          <option value="ignore">{t`Nothing that the game needs`}</option>
          {#each SHEET_COLUMNS as column (column)}<option value={column}>
              {COLUMN_LABELS[column]}
            </option>{/each}
        </select>
      </Field>
    {/each}
    {#if failed}<Notice tone="danger">
        {t`That did not load. Check the connection, and try again.`}
      </Notice>{/if}
    {@render remarks(reading?.problems ?? [], 'danger')}
    {#if board}
      {const { size, deeds, groups } = $derived(layoutOf(board))}
      <div class="well found">
        <BoardThumbnail {board} />
        <p>
          <b>
            {t`${plural(size, '# square', '# squares')}, with ${plural(deeds.length, '# deed', '# deeds')} in ${plural(groups.length, '# group', '# groups')}.`}
          </b>
          <span class="muted">{note}</span>
        </p>
      </div>
      {@render remarks(warnings, 'info')}
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t`Cancel`}</Button>
    <Button
      variant="primary"
      disabledBecause={board && !isReading ? null : t`It needs a sheet with no mistakes.`}
      onclick={() => board && onuse({ ...board, name })}
    >
      {t`Use this sheet`}
    </Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font-family: var(--font-code);
    resize: vertical;
    tab-size: 4;
  }

  .found {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }
</style>
