<!-- @component Which group the selected deed is in, and that group's name and colour. -->
<script lang="ts">
  import { layoutOf, type Deed, type Group } from '@freehold/engine';
  import { counted, t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import { changeGroup, freshGroup, groupsFor, joinGroup } from '@freehold/views/editor';
  import Field from '$lib/kit/Field.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Editor } from './editor.svelte.ts';
  import NameInput from './NameInput.svelte';

  let { editor, deed }: { editor: Editor; deed: Deed } = $props();

  const name = $props.id();
  const { board, selected } = $derived(editor);
  const group = $derived(layoutOf(board).groups[layoutOf(board).groupOf[selected]]);
  /** In the board's own order, which stays as it is while a deed goes from one group to another. */
  const choices = $derived(
    board.groups.filter(({ id }) => groupsFor(board, deed.kind).some((one) => one.id === id)),
  );

  function join(other: Group): void {
    editor.edit(joinGroup(board, selected, other));
  }

  function set(field: 'name' | 'color', value: string): void {
    editor.edit(changeGroup(board, group.id, { [field]: value }), { field: `${group.id} group ${field}` });
  }
</script>

<fieldset>
  <legend class="fine">{t`Group`}</legend>
  <div class="row">
    {#each choices as choice (choice.id)}
      <label class="centred" title={nameOf(choice)} style:background={choice.color}>
        <input
          class="covering"
          type="radio"
          {name}
          aria-label={nameOf(choice)}
          checked={choice.id === group.id}
          onchange={() => join(choice)}
        />
        {#if choice.id === group.id}<span class="centred"><Icon name="check" size={14} /></span>{/if}
      </label>
    {/each}
    <Tool
      icon="plus"
      label={t`Start a new group with it`}
      disabledBecause={group.squares.length > 1 ? null : t`It has a group to itself already.`}
      onclick={() => join(freshGroup(board, deed.kind))}
    />
  </div>
</fieldset>
<div class="named">
  <Field
    label={t`Name of the group`}
    hint={counted(group.squares.length, 'It has # deed.', 'It has # deeds.')}
    error={editor.errorIn({ part: 'square', square: selected, field: 'groupName' })}
  >
    <NameInput value={group.name} shown={nameOf(group)} onchange={(typed) => set('name', typed)} />
  </Field>
  <Field label={t`Colour`}>
    <input type="color" value={group.color} oninput={(event) => set('color', event.currentTarget.value)} />
  </Field>
</div>

<style>
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 600;
  }

  .row {
    --gap: 5px;
  }

  label {
    position: relative;
    width: 32px;
    height: 36px;
    border-radius: var(--radius-sm);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.25);
  }

  label span {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--surface);
    pointer-events: none;
  }

  .named {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px;
    gap: var(--space-2);
  }

  [type='color'] {
    width: 100%;
    padding: 4px 6px;
    cursor: pointer;
  }
</style>
