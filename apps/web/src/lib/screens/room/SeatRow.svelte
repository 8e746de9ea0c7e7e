<!-- @component One seat of a room: its piece, name and standing, and at the far end what can be done with it. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import type { RoomClient } from '@freehold/table/remote';
  import { seatTags } from '@freehold/views';
  import type { Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Piece from '$lib/kit/Piece.svelte';

  let {
    client,
    room,
    seat,
    children,
    below,
  }: { client: RoomClient; room: RoomView; seat: Seat; children: Snippet; below?: Snippet } = $props();

  const { name, piece } = $derived(room.seats[seat]);
  /** This browser holds another's seat too, once it has opened their link. */
  const token = $derived(seat !== room.you && client.seatsHeld().get(seat));
</script>

<li>
  {#if name !== null && piece !== null}
    <Piece player={{ name, piece }} {seat} size={40} />
    <span class="who"><bdi>{name}</bdi><small class="muted">{seatTags(room, seat).join(' · ')}</small></span>
  {:else}
    <span class="empty muted centred"><Icon name="person" size={18} /></span>
    <span class="who muted">{t`Open seat`}</span>
  {/if}
  <span class="tools line">
    {#if token}<Button size="small" onclick={() => client.useToken(token)}>{t`Play this seat`}</Button>{/if}
    {@render children()}
  </span>
  {#if below}<div class="below">{@render below()}</div>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: 7px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .empty {
    width: 40px;
    height: 40px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 50%;
  }
  .who {
    display: grid;
    justify-items: start;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  bdi {
    font-weight: 700;
  }
  .below {
    grid-column: 1 / -1;
    margin-top: calc(-1 * var(--space-2));
  }

  .tools {
    gap: var(--space-1);
  }
</style>
