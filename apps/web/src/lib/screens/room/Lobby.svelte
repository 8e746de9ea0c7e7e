<!-- @component A room before its game: the invitation, the seats, the chat, and for the host the start. -->
<script lang="ts">
  import { say, t, textOf } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import { describeLobby, describeRoom, lobbyTitle, obstacleToStart } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import { tagged } from '$lib/kit/markup.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Chat from './Chat.svelte';
  import LobbyLength from './LobbyLength.svelte';
  import LobbySeats from './LobbySeats.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import TakeSeat from './TakeSeat.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();

  const { client, status } = $derived(visit);
  const isHost = $derived(room.you === room.host);
  const title = $derived(lobbyTitle(room));
</script>

<Page title={textOf(title)}>
  <div class="lobby">
    <div class="card table">
      <header class="stack">
        <h1><Sentence phrase={title} /></h1>
        <ul class="plain-list row" aria-label={t`The game`}>
          {#each describeRoom(room) as trait, place (place)}<li class="pill"><bdi>{trait}</bdi></li>{/each}
        </ul>
      </header>
      <section>
        {#if room.you === null}
          <TakeSeat {client} {room} />
        {:else}
          <LinkBox at={(origin) => visit.linkAt(origin)} label={t`Send this link to your friends`}>
            <Sentence
              phrase={say`They need no account. In a terminal, they type ${tagged('code', 'freehold join')} and the link.`}
            />
          </LinkBox>
        {/if}
      </section>
      <section class="stack seats"><LobbySeats {client} {room} /></section>
      <section class="stack length">
        <h2 class="eyebrow">{t`Length`}</h2>
        <LobbyLength {client} {room} />
      </section>
      <footer class="row">
        {#if status.trouble}<Notice tone="danger">{status.trouble}</Notice>{/if}
        <p class="muted" role="status"><Sentence phrase={describeLobby(room)} /></p>
        {#if isHost}
          <Button
            variant="primary"
            size="large"
            icon="dice"
            disabledBecause={obstacleToStart(room)}
            onclick={() => client.ask({ action: 'start' })}
          >
            {t`Start the game`}
          </Button>
        {/if}
      </footer>
    </div>
    <div class="aside column">
      {#if isHost}
        <section class="card">
          <RoomSettings
            settings={room}
            onchange={(change) => client.ask({ action: 'configure', ...change })}
          />
        </section>
      {/if}
      <div class="card talk">
        <h2 class="eyebrow">{room.watchers > 0 ? t`Chat · ${room.watchers} watching` : t`Chat`}</h2>
        <Chat {visit} />
      </div>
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
  .table section,
  footer {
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
  .length,
  footer {
    border-top: 1px solid var(--line);
  }
  footer {
    position: sticky;
    bottom: 0;
    padding-block: var(--space-3);
    background: var(--sunken);
  }
  footer p {
    flex: 1 1 220px;
  }
  footer > :global(.notice) {
    width: 100%;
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
  @media (max-width: 480px) {
    footer {
      font-size: var(--text-sm);
    }
    footer > :global(button) {
      width: 100%;
    }
  }
</style>
