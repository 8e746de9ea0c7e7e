<!-- @component What a guest fills in to take an open seat. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import { obstacleToSitting } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Elsewhere from './Elsewhere.svelte';
  import GuestFields from './GuestFields.svelte';
  import { lastGuest, rememberGuest } from './last-guest.ts';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();

  const guest = $state(lastGuest());
  let failure = $state<string | null>(null);
  /** The room as it was when the seat was asked for, since the guest's own name is about to be taken. */
  let asking = $state.raw<RoomView | null>(null);

  const { seats } = $derived(asking ?? room);
  const obstacle = $derived(obstacleToSitting(asking ?? room));
  const seat = $derived(seats.findIndex(({ name }) => name === null));

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (asking) return;
    [asking, failure] = [room, null];
    rememberGuest(guest);
    await visit.join(guest).catch(({ message }: Error) => ([asking, failure] = [null, message]));
  }
</script>

{#if visit.isElsewhere && !asking}
  <Elsewhere {visit} />
{:else if obstacle}
  <Notice>{obstacle}</Notice>
{:else}
  <form class="stack" onsubmit={join}>
    <GuestFields bind:name={guest.name} bind:piece={guest.piece} {seat} {seats} autofocus />
    {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
    <div class="row" style:--gap="var(--space-3)">
      <Button type="submit" variant="primary" size="large">{t`Take a seat`}</Button>
      <span class="muted">{t`or just stay, and watch.`}</span>
    </div>
  </form>
{/if}
