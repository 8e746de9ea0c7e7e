<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeProfiles } from '@freehold/views';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Opening from '$lib/kit/Opening.svelte';
  import Page from '$lib/kit/Page.svelte';
  import NameForm from '$lib/screens/online/NameForm.svelte';
  import { lastGuest } from '$lib/screens/room/last-guest.ts';

  let hasNone = $state(false);

  const show = (profile: string): Promise<void> => goto(`/online/profile/${profile}`, { replaceState: true });

  onMount(async () => {
    // A new profile would replace the key that is kept, so only the server's own word can say that there is none.
    const own = await OWN_PROFILE.page().catch(() => OWN_PROFILE.ticket());
    if (own) await show(own.profile);
    else hasNone = true;
  });
</script>

{#if hasNone}
  <Page title={t`Make a profile`} width="narrow">
    <div class="stack" style:--gap="var(--space-4)">
      <h1>{t`Make a profile`}</h1>
      <p class="muted">{describeProfiles()}</p>
      <div class="card">
        <NameForm
          name={lastGuest().name}
          label={t`Make the profile`}
          onname={async (name) => show((OWN_PROFILE.ticket() ?? (await OWN_PROFILE.make(name))).profile)}
        />
      </div>
      <p class="muted fine">
        {t`If you have one on another device, open its page there and choose Move to another device.`}
      </p>
    </div>
  </Page>
{:else}
  <Opening title={t`Your profile`} description={describeProfiles()} />
{/if}

<style>
  .card {
    padding: clamp(14px, 2vw, 20px);
  }
</style>
