<!-- @component Asks for a profile's name, and says why if that is refused. -->
<script lang="ts">
  import { checkName } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { validity } from '$lib/kit/validity.ts';

  let { name, label, onname }: { name: string; label: string; onname: (name: string) => Promise<void> } =
    $props();

  let failure = $state<string | null>(null);
  let isAsking = false;
  const error = $derived(name && (checkName(name)?.message ?? ''));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isAsking) return;
    [isAsking, failure] = [true, null];
    await onname(name).catch(({ message }: Error) => (failure = message));
    isAsking = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field label={t`Your name`} hint={t`Anyone on this server can see it.`} {error}>
    <input
      required
      data-autofocus
      dir="auto"
      autocomplete="nickname"
      spellcheck="false"
      bind:value={name}
      {@attach validity(error)}
    />
  </Field>
  {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
  <Button type="submit" variant="primary">{label}</Button>
</form>
