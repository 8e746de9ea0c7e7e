<!-- @component What an owner can do with a profile: rename it, move it to another device, or delete it. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeErasing, describeMoveLink } from '@freehold/views';
  import { goto } from '$app/navigation';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import NameForm from './NameForm.svelte';
  import Question from './Question.svelte';

  let { name, onchange }: { name: string; onchange: () => void } = $props();

  let open = $state<'rename' | 'move' | 'delete' | null>(null);

  function close(): void {
    open = null;
    onchange();
  }

  async function erase(): Promise<void> {
    await OWN_PROFILE.erase();
    await goto('/online', { replaceState: true });
  }
</script>

<div class="row" style:--gap="var(--space-2)">
  <Button size="small" icon="edit" onclick={() => (open = 'rename')}>{t`Rename`}</Button>
  <Button size="small" icon="link" onclick={() => (open = 'move')}>{t`Move to another device`}</Button>
  <Button size="small" icon="trash" onclick={() => (open = 'delete')}>{t`Delete`}</Button>
</div>

{#if open === 'rename'}
  <Dialog title={t`Rename`} size="small" onclose={close}>
    <NameForm {name} label={t`Rename`} onname={(next) => OWN_PROFILE.rename(next).then(close)} />
  </Dialog>
{:else if open === 'move'}
  <Dialog title={t`Move to another device`} onclose={close}>
    {#await OWN_PROFILE.moveLink() then at}
      <LinkBox {at} label={t`The link that moves your profile`}>{describeMoveLink()}</LinkBox>
    {:catch { message }}
      <Notice tone="danger">{message}</Notice>
    {/await}
  </Dialog>
{:else if open === 'delete'}
  <Question
    title={t`Delete your profile?`}
    text={describeErasing()}
    yes={t`Delete`}
    dangerous
    onyes={erase}
    onclose={close}
  />
{/if}
