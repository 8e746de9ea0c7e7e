<!-- @component How long a lobby's game would take with the seats that it has, and for the host the length to give it. -->
<script lang="ts">
  import { Estimate } from '$lib/table/rules/estimate.svelte.ts';
  import GameLength from '$lib/table/rules/GameLength.svelte';
  import { t } from '@freehold/i18n';
  import { isHosting, type RoomSetup, type RoomView } from '@freehold/protocol';
  import { setupOfRoom, type RoomClient } from '@freehold/table/remote';
  import { positionInLobby } from '@freehold/views';
  import { onMount } from 'svelte';

  let { client, room }: { client: RoomClient; room: RoomView } = $props();

  let setup = $state.raw<RoomSetup | null>(null);
  const estimate = new Estimate(() => setup && positionInLobby(setup, room));
  const hasOpenSeat = $derived(room.seats.some(({ name }) => name === null));
  /** Each digit that is typed is a request, and they must arrive in order. */
  let asking: Promise<unknown> = Promise.resolve();

  function choose(minutes: number | null): void {
    asking = asking.then(() => client.ask({ action: 'finish-after', minutes }));
  }

  // The lobby works without an estimate.
  onMount(
    () =>
      void setupOfRoom(client.status().link).then(
        (found) => (setup = found),
        () => {},
      ),
  );
</script>

<GameLength
  {estimate}
  minutes={room.minutes}
  onchange={isHosting(room) ? choose : undefined}
  note={hasOpenSeat ? t`That is with every seat taken.` : undefined}
/>
