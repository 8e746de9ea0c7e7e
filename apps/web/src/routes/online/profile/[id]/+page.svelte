<script lang="ts">
  import { t } from '@freehold/i18n';
  import { parseProfileLink, type ProfileLink, type ProfilePage } from '@freehold/protocol';
  import { lookAtProfile } from '@freehold/table/remote';
  import { describeProfiles, describeReplacing } from '@freehold/views';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
  import Opening from '$lib/kit/Opening.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Profile from '$lib/screens/online/Profile.svelte';
  import Question from '$lib/screens/online/Question.svelte';

  let profile = $state.raw<ProfilePage | null>(null);
  let failure = $state<string | null>(null);
  let moving = $state.raw<ProfileLink | null>(null);

  const id = $derived(page.params.id?.toLowerCase() ?? '');

  async function load(): Promise<void> {
    const wanted = id;
    try {
      const own = OWN_PROFILE.ticket()?.profile === wanted ? await OWN_PROFILE.page() : null;
      const found = own ?? (await lookAtProfile(location.origin, wanted));
      if (wanted === id) [profile, failure] = [found, null];
    } catch (error) {
      failure = (error as Error).message;
    }
  }

  async function takeOver(): Promise<void> {
    await OWN_PROFILE.takeOver(moving as ProfileLink);
    await load();
    moving = null;
  }

  $effect(() => void load());

  // The code leaves the address at once, so that it is not kept in the history or passed on with the page.
  $effect(() => {
    const link = parseProfileLink(page.url.href);
    if (link?.code)
      untrack(() => goto(page.url.pathname, { replaceState: true }).then(() => (moving = link)));
  });
</script>

{#if failure}
  <Message title={t`This profile cannot be shown`}>
    {failure}
    {#snippet actions()}<Button variant="primary" href="/online">{t`Find a game`}</Button>{/snippet}
  </Message>
{:else if profile}
  <Page title={profile.name} width="narrow"><Profile {profile} onchange={load} /></Page>
  {#if moving && !profile.yours}
    {const held = OWN_PROFILE.ticket()}
    <Question
      title={t`Move ${profile.name} to this device?`}
      text={held
        ? describeReplacing(held.name, profile.name)
        : t`The device that made the link then loses the profile.`}
      yes={held ? t`Replace my profile` : t`Move it here`}
      dangerous={held !== null}
      onyes={takeOver}
      onclose={() => (moving = null)}
    />
  {/if}
{:else}
  <Opening title={t`A profile`} description={describeProfiles()} />
{/if}
