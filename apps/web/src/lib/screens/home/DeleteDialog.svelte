<!-- @component Asks before it deletes a save. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { describeStorageFailure } from '$lib/files/saves/database.ts';
  import SaveStatus from '$lib/files/saves/SaveStatus.svelte';
  import SaveTitle from '$lib/files/saves/SaveTitle.svelte';
  import { deleteSave, type SaveSummary } from '$lib/files/saves/saves.ts';

  let { save, onclose }: { save: SaveSummary; onclose: () => void } = $props();

  let failure = $state<string | null>(null);

  function remove(): void {
    deleteSave(save.id).then(onclose, (error) => (failure = describeStorageFailure(error)));
  }
</script>

<Dialog title="Delete this game?" size="small" {onclose}>
  <div class="stack">
    <p><b><SaveTitle {save} /></b><br /><SaveStatus {save} /></p>
    <p class="muted">It cannot be brought back, unless you have downloaded it.</p>
    {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose} data-autofocus>Keep it</Button>
    <Button variant="danger" icon="trash" onclick={remove}>Delete</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
