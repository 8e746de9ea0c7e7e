<!-- @component A room before its game, on the one screen that everyone sees: the code to scan, and who has come. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { isHosting, type RoomView } from '@freehold/protocol';
  import { describeRoom } from '@freehold/views';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import Page from '$lib/kit/Page.svelte';
  import LobbySeats from './LobbySeats.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import Starts from './Starts.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();
</script>

<Page title={t`One big screen`}>
  <div class="screen">
    <section class="stack invitation">
      <h1>{t`Take a seat by phone`}</h1>
      <LinkBox at={(origin) => visit.linkAt(origin)} label={t`The link for every phone`} large>
        {t`The board will be here. Each phone shows its player's decisions and deeds.`}
      </LinkBox>
    </section>
    <div class="card">
      <div class="stack seats">
        <h2 class="eyebrow">{describeRoom(room).join(' · ')}</h2>
        <LobbySeats {visit} {room} />
        {#if isHosting(room)}
          <details>
            <summary class="more">{t`Clock, pace and lock`}</summary>
            <RoomSettings client={visit.client} {room} />
          </details>
        {/if}
      </div>
      <Starts {visit} {room} />
    </div>
  </div>
</Page>

<style>
  .screen {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: clamp(20px, 4vw, 56px);
  }
  .invitation {
    --gap: var(--space-4);
  }
  h1 {
    text-align: center;
  }
  .card {
    overflow: clip;
  }
  .seats {
    --gap: var(--space-2);
    padding: var(--space-4) clamp(16px, 3vw, 28px);
  }
  details[open] summary {
    margin-bottom: var(--space-2);
  }
</style>
