<!-- @component The rooms in which this browser holds a seat, to go back to. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import { describeRoom } from '@freehold/views';
  import { onMount } from 'svelte';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import { screenPath } from './screen-tokens.ts';
  import { yourRooms } from './your-rooms.ts';

  const PHASES: Record<RoomView['phase'], string> = {
    lobby: t`Not started`,
    playing: t`Under way`,
    over: t`Finished`,
  };

  let rooms = $state.raw<RoomView[]>([]);
  onMount(async () => void (rooms = await yourRooms()));

  function phaseOf({ id, phase }: RoomView): string {
    const isRematch = phase === 'lobby' && rooms.some(({ rematch }) => rematch === id);
    return isRematch ? t`A rematch is waiting` : PHASES[phase];
  }
</script>

{#if rooms.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t`Your online games`}</h2>
    {#each rooms as room (room.id + room.screen)}
      {const isScreen = $derived(room.screen === 'yours')}
      <a class="card stack" href={isScreen ? screenPath(room.id) : `/room/${room.id}`}>
        <span class="row" style:--gap="var(--space-2)">
          {#each room.seats as { name, piece }, seat (seat)}
            {#if name && piece}<PlayerName player={{ name, piece }} {seat} />{/if}
          {/each}
        </span>
        <small class="muted">
          {[...(isScreen ? [t`One big screen`] : []), phaseOf(room), ...describeRoom(room).slice(0, 2)].join(
            ' · ',
          )}
        </small>
      </a>
    {/each}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }
  a {
    --gap: 2px;
    padding: 10px 14px;
    border-radius: 12px;

    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
</style>
