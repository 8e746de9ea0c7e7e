<!-- @component Asks before something is done to a profile that cannot be undone. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';

  interface Props {
    title: string;
    text: string;
    /** The label of the button that agrees. */
    yes: string;
    /** Something would be lost. */
    dangerous?: boolean;
    /** A refusal is shown, and the dialog stays. */
    onyes: () => Promise<void>;
    onclose: () => void;
  }

  let { title, text, yes, dangerous = false, onyes, onclose }: Props = $props();

  let failure = $state<string | null>(null);
  let isAsking = false;

  async function agree(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    await onyes().catch(({ message }: Error) => (failure = message));
    isAsking = false;
  }
</script>

<Dialog {title} size="small" {onclose}>
  <div class="stack">
    <p>{text}</p>
    {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose} data-autofocus>{t`Cancel`}</Button>
    <Button variant={dangerous ? 'danger' : 'primary'} onclick={agree}>{yes}</Button>
  {/snippet}
</Dialog>
