<!-- @component Asks before it deletes a save. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeProgress } from '@freehold/narration';
  import { describeStorageFailure } from '$lib/files/saves/database.ts';
  import { deleteSave, titleOf, type SaveSummary } from '$lib/files/saves/saves.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';

  let { save, onclose }: { save: SaveSummary; onclose: () => void } = $props();

  let failure = $state<string | null>(null);

  function remove(): void {
    deleteSave(save.id).then(onclose, (error) => (failure = describeStorageFailure(error)));
  }
</script>

<Dialog title={t`Delete this game?`} size="small" {onclose}>
  <div class="stack">
    <p><b><Sentence phrase={titleOf(save)} /></b><br /><Sentence phrase={describeProgress(save, save)} /></p>
    <p class="muted">{t`It cannot be brought back, unless you have downloaded it.`}</p>
    {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose} data-autofocus>{t`Keep it`}</Button>
    <Button variant="danger" icon="trash" onclick={remove}>{t`Delete`}</Button>
  {/snippet}
</Dialog>
