<!-- @component Asks for a save's name, and stores it. -->
<script lang="ts">
  import { LIMITS } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { describeStorageFailure } from './database.ts';
  import { renameSave } from './saves.ts';

  let { id, name, onclose }: { id: string; name: string | null; onclose: () => void } = $props();
  const form = $props.id();

  let typed = $derived(name ?? '');
  let failure = $state<string | null>(null);

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    renameSave(id, typed).then(onclose, (error) => (failure = describeStorageFailure(error)));
  }
</script>

<Dialog title={t`Name this game`} size="small" {onclose}>
  <form id={form} onsubmit={rename}>
    <Field label={t`Name`} hint={t`Without one, it goes by its players.`} error={failure}>
      <input bind:value={typed} maxlength={LIMITS.name} dir="auto" autocomplete="off" data-autofocus />
    </Field>
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>{t`Cancel`}</Button>
    <Button variant="primary" type="submit" {form}>{t`Save the name`}</Button>
  {/snippet}
</Dialog>
