<!-- @component The top of the editor: the way back, the board's name, undo and redo, and sharing. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import type { Editor } from './editor.svelte.ts';
  import NameInput from './NameInput.svelte';

  let { editor, onshare }: { editor: Editor; onshare: () => void } = $props();

  const id = $props.id();
  const error = $derived(editor.errorIn({ part: 'board', field: 'name' }));
</script>

<div class="line">
  <h1 class="visually-hidden">{t`Board editor`}</h1>
  <Button variant="quiet" icon="left" label={t`Your boards`} href={linkTo('/boards')} />
  <NameInput
    aria-label={t`Name of the board`}
    aria-invalid={Boolean(error)}
    aria-describedby={error && id}
    value={editor.board.name}
    onchange={(name) => editor.edit({ ...editor.board, name }, { field: 'name' })}
  />
  <span class="line" data-repeats>
    <Button
      variant="quiet"
      icon="undo"
      label={t`Undo`}
      shortcut="Control+Z"
      disabledBecause={editor.canUndo ? null : t`There is nothing to undo.`}
      onclick={() => editor.undo()}
    />
    <Button
      variant="quiet"
      icon="redo"
      label={t`Redo`}
      shortcut="Control+Y"
      disabledBecause={editor.canRedo ? null : t`There is nothing to redo.`}
      onclick={() => editor.redo()}
    />
  </span>
  <Button variant="quiet" icon="link" label={t`Share or download`} onclick={onshare} />
</div>
{#if error}<p {id} class="fine">{error}</p>{/if}

<style>
  .line {
    gap: 0;
  }

  div :global(input) {
    flex: 1;
    width: 0;
    margin-inline: var(--space-1);
    font: 600 var(--text-lg) / 1.2 var(--font-display);
    text-overflow: ellipsis;
  }

  p {
    padding-inline-start: calc(var(--control) + var(--space-1));
    color: var(--danger);
  }
</style>
