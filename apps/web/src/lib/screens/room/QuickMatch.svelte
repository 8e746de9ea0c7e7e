<!-- @component A name and a piece, and the one press that finds a game. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { MATCH_SIZES, type MatchSize } from '@freehold/protocol';
  import { findMatch } from '@freehold/table/remote';
  import { describeMatch } from '@freehold/views';
  import { goto } from '$app/navigation';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import GuestFields from './GuestFields.svelte';
  import { lastGuest, rememberGuest } from './last-guest.ts';
  import { KEPT_TOKENS } from './seat-tokens.ts';

  const guest = $state(lastGuest());
  let players = $state<MatchSize>(MATCH_SIZES[2]);
  let failure = $state<string | null>(null);
  let isLooking = false;

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isLooking) return;
    [isLooking, failure] = [true, null];
    rememberGuest(guest);
    await OWN_PROFILE.seat(guest, (known) =>
      findMatch(location.origin, known, { players, tokens: KEPT_TOKENS }),
    )
      .then(({ room }) => goto(`/room/${room}`))
      .catch(({ message }: Error) => (failure = message));
    isLooking = false;
  }
</script>

<form class="card stack" aria-label={t`Quick match`} onsubmit={find}>
  <GuestFields bind:name={guest.name} bind:piece={guest.piece} seat={0} />
  <Segmented
    label={t`Players`}
    options={MATCH_SIZES.map((value) => ({ value, label: String(value) }))}
    bind:value={players}
  />
  {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
  <Button type="submit" variant="primary" size="large" icon="dice" wide>{t`Quick match`}</Button>
  <small class="muted">{describeMatch()}</small>
</form>

<style>
  form {
    padding: clamp(14px, 2vw, 20px);
  }
  small {
    text-align: center;
  }
</style>
