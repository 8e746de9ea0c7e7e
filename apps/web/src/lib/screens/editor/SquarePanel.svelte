<!-- @component All that can be changed about the selected square, and its place on the ring. -->
<script lang="ts">
  import { isDeed, type Square } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import {
    addSquareAfter,
    changeKind,
    KIND_LABELS,
    mistakesIn,
    moveSquare,
    obstacleToAddingSquare,
    obstacleToRemovingSquare,
    removeSquare,
    replaceSquare,
  } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import DeedFigures from './DeedFigures.svelte';
  import type { Editor } from './editor.svelte.ts';
  import Fields from './Fields.svelte';
  import FigureField from './FigureField.svelte';
  import GroupFields from './GroupFields.svelte';
  import NameInput from './NameInput.svelte';

  let { editor }: { editor: Editor } = $props();

  /** The fields that show their own mistakes. */
  const SHOWN = ['name', 'groupName', 'amount'];

  const { board, selected: index } = $derived(editor);
  const { currency, squares } = $derived(board);
  const square = $derived(squares[index]);
  const kinds = $derived(
    (Object.keys(KIND_LABELS) as Square['kind'][]).filter(
      (kind) => (kind === 'go') === (index === 0) || kind === square.kind,
    ),
  );
  const others = $derived(
    mistakesIn(editor.mistakes, { part: 'square', square: index }).filter(
      ({ field = '' }) => !SHOWN.includes(field),
    ),
  );

  const errorIn = (field: string): string | undefined =>
    editor.errorIn({ part: 'square', square: index, field });

  function set(field: string, value: unknown): void {
    editor.edit(replaceSquare(board, index, { ...square, [field]: value }), { field: `${index} ${field}` });
  }

  function step(by: number): void {
    editor.selected = (index + by + squares.length) % squares.length;
  }

  function move(to: number): void {
    editor.edit(moveSquare(board, index, to), { select: to });
  }
</script>

<div class="stack">
  <header class="line">
    <div class="line" data-repeats>
      <Button size="small" icon="left" label={t`Previous square`} onclick={() => step(-1)} />
      <Button size="small" icon="right" label={t`Next square`} onclick={() => step(1)} />
    </div>
    <h2 class="truncated" aria-live="polite">{t`Square ${index}`}</h2>
    <Button
      size="small"
      icon="plus"
      label={t`Add a square after it`}
      disabledBecause={obstacleToAddingSquare(board)}
      onclick={() => editor.edit(addSquareAfter(board, index), { select: index + 1 })}
    >
      {t`Add`}
    </Button>
    <Button
      size="small"
      icon="trash"
      label={t`Remove this square`}
      disabledBecause={obstacleToRemovingSquare(board, index)}
      onclick={() => editor.edit(removeSquare(board, index))}
    />
  </header>
  {#each others as { message }, place (place)}<Notice tone="danger">{message}</Notice>{/each}
  <div class="what">
    <Field label={t`Name`} error={errorIn('name')}>
      <NameInput
        data-square-name
        value={square.name}
        shown={nameOf(square)}
        onchange={(name) => set('name', name)}
      />
    </Field>
    <Field label={t`Kind`}>
      <select
        disabled={kinds.length === 1}
        bind:value={() => square.kind, (kind) => editor.edit(changeKind(board, index, kind))}
      >
        {#each kinds as kind (kind)}<option value={kind}>{KIND_LABELS[kind]}</option>{/each}
      </select>
    </Field>
  </div>
  {#key index}
    {#if isDeed(square)}
      <GroupFields {editor} deed={square} />
      <DeedFigures {editor} deed={square} />
    {:else if square.kind === 'tax' || square.kind === 'bonus'}
      {const percent = $derived(square.kind === 'tax' ? (square.percent ?? 0) : 0)}
      <Fields>
        <FigureField
          label={percent > 0 ? t`At most` : t`Amount`}
          hint={percent > 0 ? t`With 0, there is no limit.` : undefined}
          error={errorIn('amount')}
          {currency}
          value={square.amount}
          onchange={(amount) => set('amount', amount)}
        />
        {#if square.kind === 'tax'}
          <FigureField
            label={t`Percent`}
            hint={t`Of all that the player owns. With 0, the tax is the amount.`}
            max={100}
            value={percent}
            onchange={(share) => set('percent', share || undefined)}
          />
        {/if}
      </Fields>
    {/if}
  {/key}
  {#if index > 0}
    <div class="moving" data-repeats>
      <Field label={t`Comes after`}>
        <select bind:value={() => index - 1, (before) => move(before < index ? before + 1 : before)}>
          {#each squares.map(nameOf) as name, other (other)}
            {#if other !== index}<option value={other}>{other} · {name}</option>{/if}
          {/each}
        </select>
      </Field>
      <Button
        icon="up"
        label={t`Move it one square earlier`}
        disabledBecause={index > 1 ? null : t`Nothing comes before ${nameOf(squares[0])}.`}
        onclick={() => move(index - 1)}
      />
      <Button
        icon="down"
        label={t`Move it one square later`}
        disabledBecause={index < squares.length - 1 ? null : t`It is the last square.`}
        onclick={() => move(index + 1)}
      />
    </div>
  {/if}
</div>

<style>
  h2 {
    flex: 1;
    font-size: var(--text-lg);
  }

  .what {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    gap: var(--space-2);
  }

  .moving {
    margin-top: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
