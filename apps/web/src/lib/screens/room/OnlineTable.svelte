<!-- @component The table screen of an online game, with what a room adds: chat, clocks, presence and the rematch. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import type { Table } from '@freehold/table';
  import { alertOf, chatOf, describeRoom } from '@freehold/views';
  import { downloadRecord } from '$lib/files/download.ts';
  import Button from '$lib/kit/Button.svelte';
  import { provideDialogStatus } from '$lib/kit/dialog-status.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { MenuItem, Panel } from '$lib/table/extensions.ts';
  import TableScreen from '$lib/table/TableScreen.svelte';
  import Banner from './Banner.svelte';
  import Chat from './Chat.svelte';
  import Hand from './Hand.svelte';
  import RoomDialog from './RoomDialog.svelte';
  import SeatBadge from './SeatBadge.svelte';
  import type { Visit } from './visit.svelte.ts';

  const CALLING_ICON = `data:image/svg+xml,${encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="7" fill="#e8b650" stroke="#855a0c"/></svg>',
  )}`;

  let { visit, room, table }: { visit: Visit; room: RoomView; table: Table } = $props();

  let view = $derived(table.view());
  let showsRoom = $state(false);
  let wantsBoard = $state(false);
  const hasHand = $derived(Boolean(room.screen) && room.you !== null);
  const news = $derived(alertOf(visit.status));
  $effect(() => table.subscribe((next) => (view = next)));

  const title = $derived(
    [
      room.you === null && !visit.isScreen ? t`Watching` : room.match ? t`Quick match` : t`Online`,
      ...describeRoom(room).slice(1, 2),
    ].join(' · '),
  );
  const isYourMove = $derived(view.deciding !== null);
  const call = $derived(isYourMove ? t`Your move!` : room.rematch && t`A rematch is waiting`);
  const unread = $derived(
    chatOf(visit.status).filter(({ line, name }) => name !== null && line > visit.lastRead).length,
  );
  const replay = $derived(`/replay?room=${room.id}`);
  const download = (): void => downloadRecord(view.record);

  provideDialogStatus(yourMove);

  const panels: Panel[] = $derived(
    room.chatOff ? [] : [{ label: t`Chat`, icon: 'chat', badge: unread, content: chat }],
  );
  const boardItem: MenuItem = $derived({
    label: wantsBoard ? t`Show my deeds, not the board` : t`Show the board here too`,
    icon: 'screen',
    onselect: () => (wantsBoard = !wantsBoard),
  });
  const menu: MenuItem[] = $derived([
    ...(hasHand ? [boardItem] : []),
    { label: t`Room: seats, links and dice`, icon: 'people', key: 'O', onselect: () => (showsRoom = true) },
    { label: t`Download the record`, icon: 'download', onselect: download },
    { label: t`Your online games`, icon: 'globe', href: '/online' },
  ]);

  $effect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!call || !icon) return;
    const usual = icon.href;
    icon.href = CALLING_ICON;
    return () => (icon.href = usual);
  });
</script>

<svelte:head><title>{t`${call ?? title} · Freehold`}</title></svelte:head>

{#snippet yourMove(close: () => void)}
  {#if view.deciding !== null}
    <p class="row your-move">
      <b>{t`Your move`}</b>
      <SeatBadge status={visit.status} seat={view.deciding} />
      <Button size="small" onclick={close}>{t`Go to it`}</Button>
    </p>
  {/if}
{/snippet}

{#snippet chat()}<div class="chat"><Chat {visit} /></div>{/snippet}

{#snippet hand()}<Hand seat={room.you ?? 0} />{/snippet}

<TableScreen
  {table}
  {title}
  {menu}
  {panels}
  hand={hasHand && !wantsBoard ? hand : undefined}
  onrestart={room.you === null ? undefined : () => visit.rematch()}
>
  {#snippet banner()}<Banner {visit} />{/snippet}
  {#snippet seatBadge(seat)}<SeatBadge status={visit.status} {seat} />{/snippet}
  {#snippet finishActions()}
    {#if news}<p class="waiting" role="status"><Sentence phrase={news.text} /></p>{/if}
    {#if room.match}<Button icon="globe" href="/online">{t`Lobby`}</Button>{/if}
    <Button icon="download" onclick={download}>{t`Download`}</Button>
    <Button icon="eye" href={replay}>{t`Replay`}</Button>
    {#if view.state.rules.money}<Button icon="graph" href="{replay}&panel=review">{t`Review`}</Button>{/if}
  {/snippet}
</TableScreen>

{#if showsRoom}<RoomDialog {visit} {room} record={view.record} onclose={() => (showsRoom = false)} />{/if}

<style>
  .your-move {
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--inset);
    background: var(--accent-soft);
  }

  .your-move :global(button) {
    margin-inline-start: auto;
  }

  .chat {
    height: 100%;
  }
  .waiting {
    flex: 1 0 100%;
    order: -1;
    font-weight: 700;
    text-align: center;
  }
</style>
