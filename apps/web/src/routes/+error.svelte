<script lang="ts">
  import { t } from '@freehold/i18n';
  import { page } from '$app/state';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';

  const missing = $derived(page.status === 404);
</script>

<Message title={missing ? t`There is no such page` : t`This page did not open`}>
  {missing ? t`The address may be mistyped, or cut short.` : t`The server may be out of reach.`}
  {t`Your saved games are safe.`}
  {#snippet actions()}
    {#if !missing}<Button icon="again" onclick={() => location.reload()}>{t`Try again`}</Button>{/if}
    <Button variant="primary" icon="home" href={linkTo('/')}>{t`Back to the start`}</Button>
  {/snippet}
</Message>
