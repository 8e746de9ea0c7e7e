<script lang="ts">
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';

  const missing = $derived(page.status === 404);
</script>

<Message title={missing ? 'There is no such page' : 'This page did not open'}>
  {missing ? 'The address may be mistyped, or cut short.' : 'The server may be out of reach.'} Your saved games
  are safe.
  {#snippet actions()}
    {#if !missing}<Button icon="again" onclick={() => location.reload()}>Try again</Button>{/if}
    <Button variant="primary" icon="home" href="/">Back to the start</Button>
  {/snippet}
</Message>
