<script lang="ts">
  import { t } from '@freehold/i18n';
  import { openRoom } from '@freehold/table/remote';
  import { goto } from '$app/navigation';
  import { lastSetup } from '$lib/files/last-setup.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import GuestFields from '$lib/screens/room/GuestFields.svelte';
  import { lastGuest, rememberGuest } from '$lib/screens/room/last-guest.ts';
  import { KEPT_TOKENS } from '$lib/screens/room/seat-tokens.ts';
  import YourRooms from '$lib/screens/room/YourRooms.svelte';
  import GameChoices from '$lib/table/rules/GameChoices.svelte';

  const description = t`Open a room, and send its link. Friends join from a browser or a terminal, with no account.`;
  const last = lastSetup();
  const guest = $state(lastGuest());
  let rules = $state(last.rules);
  let board = $state.raw(last.board);
  let options = $state.raw(last.options);
  let failure = $state<string | null>(null);
  let opening = false;

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (opening) return;
    opening = true;
    rememberGuest(guest);
    try {
      const { room, token } = await openRoom(location.origin, { ...guest, rules, board, options });
      KEPT_TOKENS.write(room, [token]);
      await goto(`/room/${room}`);
    } catch (error) {
      failure = (error as Error).message;
    }
    opening = false;
  }
</script>

<Page title={t`Play online`} {description}>
  <form onsubmit={open}>
    <div class="stack you">
      <h1>{t`Play online`}</h1>
      <p class="muted">{description}</p>
      <div class="card stack">
        <GuestFields bind:name={guest.name} bind:piece={guest.piece} seat={0} />
        {#if failure}<Notice tone="danger">{failure}</Notice>{/if}
        <Button type="submit" variant="primary" size="large" icon="globe" wide>{t`Open a room`}</Button>
        <small class="muted">{t`Seats, computer players and the clock come next.`}</small>
      </div>
      <YourRooms />
    </div>
    <div class="game"><GameChoices bind:rules bind:board bind:options /></div>
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: min(38%, 420px) minmax(0, 1fr);
    align-items: start;
    gap: clamp(28px, 5vw, 64px);
  }
  .you,
  .card {
    --gap: var(--space-4);
  }
  .card {
    padding: clamp(14px, 2vw, 20px);
  }
  small {
    text-align: center;
  }
  .game {
    margin-top: var(--space-2);
  }

  @media (max-width: 860px) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
