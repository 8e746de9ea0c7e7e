<script lang="ts">
  import { t } from '@freehold/i18n';
  import { followLobby, UNSEEN_LOBBY } from '@freehold/table/remote';
  import { describeRatedGames } from '@freehold/views';
  import { onMount } from 'svelte';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Tile from '$lib/kit/Tile.svelte';
  import ListedRooms from '$lib/screens/online/ListedRooms.svelte';
  import QuickMatch from '$lib/screens/room/QuickMatch.svelte';
  import { shareStreams } from '$lib/screens/room/share-streams.ts';
  import YourRooms from '$lib/screens/room/YourRooms.svelte';

  const description = t`Play with friends or strangers, from a browser or a terminal, with no account.`;

  let status = $state.raw(UNSEEN_LOBBY);
  let own = $state.raw<{ label: string; note: string } | null>(null);
  const { lobby, isOff, trouble } = $derived(status);

  onMount(() => {
    OWN_PROFILE.page().then(
      (found) =>
        (own = found && { label: `${found.name} · ${found.rating}`, note: describeRatedGames(found) }),
      ({ message }: Error) => (own = { label: t`Your profile`, note: message }),
    );
    const connection = followLobby(location.origin, (next) => (status = next));
    const stopSharing = shareStreams(connection.setPolling);
    return () => {
      stopSharing();
      connection.close();
    };
  });
</script>

<Page title={t`Play online`} {description} width={isOff ? 'narrow' : 'wide'}>
  <div class={['online', { isOff }]}>
    <header class="stack">
      <h1>{t`Play online`}</h1>
      {#if trouble}<Notice tone="danger">{trouble} {t`This page keeps trying by itself.`}</Notice>{/if}
    </header>
    <div class="stack ways">
      {#if !isOff}<QuickMatch />{/if}
      <Tile
        icon="people"
        href="/online/new"
        label={t`Open a room`}
        note={t`Your rules and your board, and a link to send`}
        tone={isOff ? 'main' : undefined}
      />
      <Tile
        icon="screen"
        href="/online/new?screen"
        label={t`One big screen`}
        note={t`The board here, and a phone for each player`}
      />
    </div>
    <div class="stack rooms">
      <div class="tiles">
        <Tile
          icon="person"
          href="/online/profile"
          label={own?.label ?? t`Make a profile`}
          note={own?.note ?? t`Your games and a rating, with no sign-up`}
        />
        {#if !isOff}<Tile
            icon="trophy"
            href="/online/ratings"
            label={t`Ratings`}
            note={t`The best on this server`}
          />{/if}
      </div>
      <YourRooms />
      {#if lobby}<ListedRooms {lobby} />{/if}
    </div>
  </div>
</Page>

<style>
  .online {
    display: grid;
    grid-template-columns: min(38%, 420px) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) clamp(24px, 4vw, 48px);
  }
  header {
    grid-column: 1 / -1;
  }
  .rooms {
    --gap: var(--space-5);
  }
  .rooms > .tiles {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
  }
  .isOff {
    grid-template-columns: minmax(0, 1fr);
  }
  @media (max-width: 860px) {
    .online {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
