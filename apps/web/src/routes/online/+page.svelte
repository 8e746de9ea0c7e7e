<script lang="ts">
  import { createPosition } from '@freehold/engine';
  import { checkPosition } from '@freehold/formats';
  import { t, translated } from '@freehold/i18n';
  import { fitSeats } from '@freehold/table';
  import { openRoom } from '@freehold/table/remote';
  import { withBoard } from '@freehold/views';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { lastSetup, rememberSetup } from '$lib/files/last-setup.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import GuestFields from '$lib/screens/room/GuestFields.svelte';
  import { lastGuest, rememberGuest } from '$lib/screens/room/last-guest.ts';
  import { KEPT_TOKENS } from '$lib/screens/room/seat-tokens.ts';
  import YourRooms from '$lib/screens/room/YourRooms.svelte';
  import { Estimate } from '$lib/table/rules/estimate.svelte.ts';
  import GameChoices from '$lib/table/rules/GameChoices.svelte';
  import ScaleNotice from '$lib/table/rules/ScaleNotice.svelte';

  const description = t`Open a room, and send its link. Friends join from a browser or a terminal, with no account.`;

  const guest = $state(lastGuest());
  const last = lastSetup();
  let setup = $state.raw(withBoard(last, page.state.board ?? last.board));
  let failure = $state<string | null>(null);
  let opening = false;

  const { rules, board, options, minutes } = $derived(setup);
  const position = $derived(createPosition({ rules, board, options, players: ['A', 'B', 'C', 'D'] }));
  const problem = $derived(checkPosition(position));
  const estimate = new Estimate(() => (problem ? null : position));
  const trouble = $derived(problem ? translated(problem.message) : failure);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (opening || problem) return;
    opening = true;
    rememberGuest(guest);
    rememberSetup({ ...setup, players: fitSeats(setup.players, rules, board) });
    try {
      const { room, token } = await openRoom(location.origin, { ...guest, rules, board, options, minutes });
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
        <ScaleNotice bind:setup />
        {#if trouble}<Notice tone="danger">{trouble}</Notice>{/if}
        <Button type="submit" variant="primary" size="large" icon="globe" wide>{t`Open a room`}</Button>
        <small class="muted">{t`Seats, computer players, handicaps and the clock come next.`}</small>
      </div>
      <YourRooms />
    </div>
    <div class="game"><GameChoices bind:setup {estimate} note={t`That is for four people.`} /></div>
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
