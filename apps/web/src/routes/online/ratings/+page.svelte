<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { ProfileCard } from '@freehold/protocol';
  import { lookAtRatings } from '@freehold/table/remote';
  import { describeNoRatings, describeRatings } from '@freehold/views';
  import { onMount } from 'svelte';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';

  let profiles = $state.raw<ProfileCard[] | null>(null);
  let failure = $state<string | null>(null);

  onMount(
    () =>
      void lookAtRatings(location.origin).then(
        (found) => (profiles = found),
        ({ message }: Error) => (failure = message),
      ),
  );
</script>

<Page title={t`Ratings`} width="narrow">
  <div class="stack" style:--gap="var(--space-4)">
    <h1>{t`Ratings`}</h1>
    <p class="muted">{describeRatings()}</p>
    {#if failure}
      <Notice tone="danger">{failure}</Notice>
    {:else if profiles?.length === 0}
      <div class="card row empty">
        <p>{describeNoRatings()}</p>
        <Button variant="primary" href="/online">{t`Find a game`}</Button>
      </div>
    {:else if profiles}
      {const own = OWN_PROFILE.ticket()?.profile}
      <div class="card">
        <table>
          <thead>
            <tr class="eyebrow">
              <th>{t`Place`}</th><th class="name">{t`Name`}</th><th>{t`Rating`}</th><th>{t`Games`}</th>
            </tr>
          </thead>
          <tbody>
            {#each profiles as { profile, name, rating, ratedGames }, place (profile)}
              <tr aria-current={profile === own}>
                <td class="muted figure">{place + 1}</td>
                <th class="name" scope="row"><a href="/online/profile/{profile}"><bdi>{name}</bdi></a></th>
                <td class="figure rating">{rating}</td>
                <td class="muted figure">{ratedGames}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </div>
</Page>

<style>
  .card {
    overflow: clip;
  }
  .empty {
    justify-content: space-between;
    padding: var(--space-4);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 10px clamp(6px, 2vw, 16px);
    text-align: end;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  [aria-current='true'] {
    background: var(--accent-soft);
  }
  .name {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .rating {
    font: 620 1.1rem var(--font-display);
  }
</style>
