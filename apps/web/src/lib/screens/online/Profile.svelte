<!-- @component A profile's page: its name, its rating and its games. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeWhen } from '@freehold/narration';
  import type { ProfilePage } from '@freehold/protocol';
  import { reportProfile } from '@freehold/table/remote';
  import {
    describeCard,
    describePlace,
    describeRatedGames,
    describeRatings,
    formatChange,
  } from '@freehold/views';
  import Tool from '$lib/kit/Tool.svelte';
  import ProfileTools from './ProfileTools.svelte';
  import RoomRow from './RoomRow.svelte';

  let { profile, onchange }: { profile: ProfilePage; onchange: () => void } = $props();

  let reported = $state<string | null>(null);

  async function report(): Promise<void> {
    reported = '';
    reported = await reportProfile(location.origin, profile.profile).then(
      () => t`Reported to whoever runs this server.`,
      ({ message }: Error) => message,
    );
  }
</script>

<div class="stack" style:--gap="var(--space-5)">
  <div class="card">
    <header class="row">
      <div class="who">
        <h1><bdi>{profile.name}</bdi></h1>
        <p>{describeRatedGames(profile)}</p>
      </div>
      <p class="rating"><span class="fine">{t`Rating`}</span> <b class="figure">{profile.rating}</b></p>
    </header>
    <div class="tools">
      {#if profile.yours}
        <ProfileTools name={profile.name} {onchange} />
      {:else if reported === null}
        <Tool icon="flag" onclick={report}>{t`Report the name`}</Tool>
      {:else}
        <p class="muted fine" role="status">{reported}</p>
      {/if}
    </div>
  </div>
  <section class="stack" style:--gap="var(--space-2)">
    <h2 class="eyebrow">{t`Games`}</h2>
    {#if profile.games.length === 0}<p>{t`No games yet.`}</p>{/if}
    <ul class="plain-list stack">
      {#each profile.games as game (game.room)}
        <RoomRow
          card={game}
          traits={[
            describeWhen(game.at, Date.now()),
            ...describeCard(game).slice(0, game.match ? 1 : 2),
            ...(game.listed ? [] : [t`Only you see this`]),
          ]}
        >
          <span class={['tag', { good: game.place === 1 }]}>{describePlace(game)}</span>
          {#if game.change !== null}<b class={['figure', game.change < 0 ? 'down' : 'up']}>
              {formatChange(game.change)}
            </b>{/if}
        </RoomRow>
      {/each}
    </ul>
    <p class="muted fine">{describeRatings()}</p>
  </section>
</div>

<style>
  .card {
    overflow: clip;
  }
  header {
    justify-content: space-between;
    padding: var(--space-5) clamp(16px, 3vw, 28px);
    border-bottom: 5px solid var(--frame);
    background: radial-gradient(at 20% 0, var(--pine), var(--pine-deep));
    color: var(--on-pine);
  }
  .who {
    flex: 1 1 160px;
    overflow-wrap: anywhere;
  }
  .rating {
    display: grid;
    margin-inline-start: auto;
    text-align: end;
  }
  .rating b {
    font: 620 2.4rem / 1 var(--font-display);
  }
  .tools {
    padding: var(--space-3) clamp(16px, 3vw, 28px);
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--danger);
  }
</style>
