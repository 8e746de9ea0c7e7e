<script lang="ts">
  import { t } from '@freehold/i18n';
  import { parseRoomLink } from '@freehold/protocol';
  import type { RoomStatus } from '@freehold/table/remote';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
  import Opening from '$lib/kit/Opening.svelte';
  import BigScreen from '$lib/screens/room/BigScreen.svelte';
  import Lobby from '$lib/screens/room/Lobby.svelte';
  import OnlineTable from '$lib/screens/room/OnlineTable.svelte';
  import { stayAwake } from '$lib/screens/room/stay-awake.ts';
  import { Visit } from '$lib/screens/room/visit.svelte.ts';

  let visit = $state.raw<Visit>();

  const { connection, room, table, trouble }: Partial<RoomStatus> = $derived(visit?.status ?? {});
  const link = $derived(parseRoomLink(page.url.href));
  const id = $derived(link?.room ?? 'missing');
  const isScreen = $derived(page.url.searchParams.has('screen'));
  const rematch = $derived(room?.rematch);

  $effect(() => {
    const [wanted, asScreen] = [id, isScreen];
    const opened = untrack(() => (visit = new Visit(wanted, link?.token, asScreen)));
    return () => opened.close();
  });

  $effect(() => (isScreen ? stayAwake() : undefined));

  // Nobody is at a big screen to follow the players to their next game.
  $effect(() => {
    if (isScreen && rematch) untrack(() => void visit?.rematch());
  });

  // A seat's token leaves the address at once, since the address is what people copy to invite others.
  $effect(() => {
    const token = link?.token;
    if (!token) return;
    untrack(() => {
      visit?.client.useToken(token);
      void goto(page.url.pathname, { replaceState: true });
    });
  });
</script>

{#if connection === 'missing'}
  <Message title={t`There is no such room`}>
    {t`Check that the link is whole: it ends in twenty letters and digits. If it is, whoever runs this server has closed the room.`}
    {#snippet actions()}<Button variant="primary" href="/online">{t`Find a game`}</Button>{/snippet}
  </Message>
{:else if visit && room && table}
  {#key visit}<OnlineTable {visit} {room} {table} />{/key}
{:else if visit?.isScreen && room}
  {#key visit}<BigScreen {visit} {room} />{/key}
{:else if visit && room}
  {#key visit}<Lobby {visit} {room} />{/key}
{:else if trouble}
  <Message title={t`Trying to reach the room`}>
    {trouble}
    {t`This page keeps trying by itself.`}
    {#snippet actions()}<Button href="/">{t`Play on this device`}</Button>{/snippet}
  </Message>
{:else}
  <Opening
    title={t`Join the table`}
    description={t`A game of Freehold among friends. It needs no account.`}
  />
{/if}
