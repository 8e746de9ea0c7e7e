<!-- @component A room before its game: the invitation, the seats, the chat, and for the host the start. -->
<script lang="ts">
  import { say, t, textOf } from '@freehold/i18n';
  import { isHosting, type RoomView } from '@freehold/protocol';
  import { describeRoom, lobbyTitle } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import { tagged } from '$lib/kit/markup.ts';
  import Page from '$lib/kit/Page.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Chat from './Chat.svelte';
  import LobbyLength from './LobbyLength.svelte';
  import LobbySeats from './LobbySeats.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import Starts from './Starts.svelte';
  import TakeSeat from './TakeSeat.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();

  const { client } = $derived(visit);
  const isHost = $derived(isHosting(room));
  const traits = $derived([
    ...(room.listed && !room.match ? [t`Listed in the lobby`] : []),
    ...(room.strangers && !room.listed ? [t`Not rated`] : []),
    ...describeRoom(room),
  ]);
  const title = $derived(lobbyTitle(room));
</script>

<Page title={textOf(title)}>
  <div class="lobby">
    <div class="card table">
      <header class="stack">
        <h1><Sentence phrase={title} /></h1>
        <ul class="plain-list row" aria-label={t`The game`}>
          {#each traits as trait, place (place)}<li class="pill"><bdi>{trait}</bdi></li>{/each}
        </ul>
      </header>
      <section>
        {#if room.you === null}
          <TakeSeat {visit} {room} />
        {:else if room.match}
          <div class="row searching">
            <p class="muted">
              {t`The game starts by itself once every seat is taken. If nobody comes, computer players are offered.`}
            </p>
            <Button href="/online">{t`Stop looking`}</Button>
          </div>
        {:else}
          <LinkBox at={(origin) => visit.linkAt(origin)} label={t`Send this link to your friends`}>
            <Sentence
              phrase={say`They need no account. In a terminal, they type ${tagged('code', 'freehold join')} and the link.`}
            />
          </LinkBox>
        {/if}
      </section>
      <section class="stack seats"><LobbySeats {visit} {room} /></section>
      {#if !room.match}
        <section class="stack length">
          <h2 class="eyebrow">{t`Length`}</h2>
          <LobbyLength {client} {room} />
        </section>
      {/if}
      <Starts {visit} {room} />
    </div>
    <div class="aside column">
      {#if isHost}
        <section class="card">
          <RoomSettings {client} {room} />
        </section>
      {/if}
      {#if !room.chatOff}
        <div class="card talk">
          <h2 class="eyebrow">{room.watchers > 0 ? t`Chat · ${room.watchers} watching` : t`Chat`}</h2>
          <Chat {visit} />
        </div>
      {/if}
    </div>
  </div>
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 680px) 340px;
    justify-content: center;
    gap: var(--space-4);
  }
  .table {
    overflow: clip;
  }
  header,
  .table section {
    padding: var(--space-4) clamp(16px, 3vw, 28px);
  }
  header {
    --gap: var(--space-2);
    border-bottom: 5px solid var(--frame);
    background: radial-gradient(at 20% 0, var(--pine), var(--pine-deep));
    color: var(--on-pine);
  }
  h1 {
    font-size: clamp(1.6rem, 4vw, 2rem);
  }
  h1 :global(bdi) {
    color: inherit !important;
  }
  ul {
    --gap: 6px;
  }
  li {
    background: rgb(0 0 0 / 0.25);
    overflow-wrap: anywhere;
  }
  .table .seats {
    --gap: var(--space-2);
    padding-top: var(--space-2);
  }
  .seats,
  .length {
    border-top: 1px solid var(--line);
  }
  .searching p {
    flex: 1 1 260px;
  }
  .lobby:not(:has(.aside > *)) {
    grid-template-columns: minmax(0, 680px);
  }
  .aside {
    gap: inherit;
  }
  .aside section {
    padding: var(--space-4);
  }
  .talk {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 240px;
    overflow: hidden;
  }
  .length {
    --gap: var(--space-2);
  }

  .talk h2 {
    padding: var(--space-3) var(--space-3) 0;
  }
  @media (max-width: 860px) {
    .lobby {
      grid-template-columns: minmax(0, 680px);
    }
  }
</style>
