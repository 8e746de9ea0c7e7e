<!-- @component What a room is waiting for, and the ways in which this person may start its game. -->
<script lang="ts">
  import type { RoomView } from '@freehold/protocol';
  import { describeLobby, startsOf } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();

  const { client, status } = $derived(visit);
</script>

<footer class="row">
  {#if status.trouble}<Notice tone="danger">{status.trouble}</Notice>{/if}
  <p class="muted" role="status"><Sentence phrase={describeLobby(room)} /></p>
  {#each startsOf(room) as { label, action, obstacle }, place (label)}
    <Button
      variant={place === 0 ? 'primary' : 'plain'}
      size={room.match ? 'medium' : 'large'}
      icon={action.action === 'fill' ? 'computer' : 'dice'}
      disabledBecause={obstacle}
      onclick={() => client.ask(action)}
    >
      {label}
    </Button>
  {/each}
</footer>

<style>
  footer {
    position: sticky;
    bottom: 0;
    padding: var(--space-3) clamp(16px, 3vw, 28px);
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  p {
    flex: 1 1 220px;
  }
  footer > :global(.notice) {
    width: 100%;
  }
  @media (max-width: 480px) {
    footer {
      font-size: var(--text-sm);
    }
    footer > :global(button) {
      width: 100%;
    }
  }
</style>
