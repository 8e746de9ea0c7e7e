<!-- @component The saved games, to continue, name, download or delete. -->
<script lang="ts">
  import { t, textOf } from '@freehold/i18n';
  import { download, fileNameOf } from '$lib/files/download.ts';
  import SaveList from '$lib/files/saves/SaveList.svelte';
  import { textOfSave, titleOf, type SaveSummary } from '$lib/files/saves/saves.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import Section from './Section.svelte';

  let { saves }: { saves: readonly SaveSummary[] } = $props();

  let renaming = $state.raw<SaveSummary | null>(null);
  let deleting = $state.raw<SaveSummary | null>(null);
  let failed = $state(false);

  async function attempt(work: () => Promise<void>): Promise<void> {
    failed = await work().then(
      () => false,
      () => true,
    );
  }

  const exportAll = (): Promise<void> =>
    attempt(async () => (await import('$lib/files/export-all.ts')).exportAll());
  const exportOne = (save: SaveSummary): Promise<void> =>
    attempt(async () => download(`${fileNameOf(save.name, save.players)}.jsonl`, await textOfSave(save.id)));
</script>

<Section title={t`Your games`} note={t`Every move is saved in this browser.`}>
  {#snippet action()}<Button icon="download" onclick={exportAll}>{t`Export all`}</Button>{/snippet}
  {#if failed}<Notice tone="danger">{t`The download failed. Reload the page, and try again.`}</Notice>{/if}
  <SaveList {saves} hrefOf={({ id }) => linkTo(`/play/${id}`)}>
    {#snippet actions(save)}
      {const title = $derived(textOf(titleOf(save)))}
      {#if save.result && save.rules !== 'movement'}
        <Tool icon="graph" label={t`Review ${title}`} href={linkTo(`/replay?save=${save.id}&panel=review`)} />
      {/if}
      <Tool icon="eye" label={t`Replay ${title}`} href={linkTo(`/replay?save=${save.id}`)} />
      <Tool icon="edit" label={t`Name ${title}`} onclick={() => (renaming = save)} />
      <Tool icon="download" label={t`Download ${title}`} onclick={() => exportOne(save)} />
      <Tool icon="trash" label={t`Delete ${title}`} onclick={() => (deleting = save)} />
    {/snippet}
  </SaveList>
  <p class="muted fine">
    <b>{t`Safari deletes these games after seven days without a visit.`}</b>
    {t`To keep them, use Export all, or add Freehold to your Home Screen or Dock and open the export there.`}
  </p>
</Section>

{#if renaming}
  {#await import('$lib/files/saves/RenameDialog.svelte') then { default: RenameDialog }}
    <RenameDialog id={renaming.id} name={renaming.name} onclose={() => (renaming = null)} />
  {/await}
{:else if deleting}
  {#await import('./DeleteDialog.svelte') then { default: DeleteDialog }}
    <DeleteDialog save={deleting} onclose={() => (deleting = null)} />
  {/await}
{/if}
