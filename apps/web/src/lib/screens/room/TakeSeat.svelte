<!-- @component What a guest fills in to take an open seat. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import type { RoomClient } from '@freehold/table/remote';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import GuestFields from './GuestFields.svelte';
  import { lastGuest, rememberGuest } from './last-guest.ts';

  let { client, room }: { client: RoomClient; room: RoomView } = $props();

  const guest = $state(lastGuest());
  let failure = $state<string | null>(null);
  /** The room as it was when the seat was asked for, since the guest's own name is about to be taken. */
  let asking = $state.raw<RoomView | null>(null);

  const { seats } = $derived(asking ?? room);
  const seat = $derived(seats.findIndex(({ name }) => name === null));

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (asking) return;
    [asking, failure] = [room, null];
    rememberGuest(guest);
    await client.join(guest).catch(({ message }: Error) => ([asking, failure] = [null, message]));
  }
</script>

{#if seat < 0}
  <Notice>{t`Every seat is taken. Stay to watch, or ask the host to add a seat.`}</Notice>
{:else}
  <form class="stack" onsubmit={join}>
    <GuestFields bind:name={guest.name} bind:piece={guest.piece} {seat} {seats} />
    {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
    <div class="row" style:--gap="var(--space-3)">
      <Button type="submit" variant="primary" size="large">{t`Take a seat`}</Button>
      <span class="muted">{t`or just stay, and watch.`}</span>
    </div>
  </form>
{/if}
