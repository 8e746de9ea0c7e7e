<script lang="ts">
  import { createPosition, RULE_SETS } from '@freehold/engine';
  import { checkPosition } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import type { RoomRequest } from '@freehold/protocol';
  import { fitSeats } from '@freehold/table';
  import { lookAtLobby, openRoom } from '@freehold/table/remote';
  import { withBoard } from '@freehold/views';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { lastSetup, rememberSetup } from '$lib/files/last-setup.ts';
  import { OWN_PROFILE } from '$lib/files/own-profile.ts';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import GuestFields from '$lib/screens/room/GuestFields.svelte';
  import { lastGuest, rememberGuest } from '$lib/screens/room/last-guest.ts';
  import { keepScreenToken, screenPath } from '$lib/screens/room/screen-tokens.ts';
  import { KEPT_TOKENS } from '$lib/screens/room/seat-tokens.ts';
  import { Estimate } from '$lib/table/rules/estimate.svelte.ts';
  import GameChoices from '$lib/table/rules/GameChoices.svelte';
  import ScaleNotice from '$lib/table/rules/ScaleNotice.svelte';

  const description = t`Open a room, and send its link. Friends join from a browser or a terminal, with no account.`;
  const AUDIENCES = {
    friends: { label: t`Friends`, help: t`Only those who have the link.` },
    listed: { label: t`Anyone`, help: t`It is listed in the lobby, for anyone to join or watch.` },
    screen: { label: t`One big screen`, help: t`This screen shows the board, and everyone plays by phone.` },
  };
  const PHONES = 6;
  /** Strangers should not have to wait for ever. The host can still change it. */
  const LISTED_CLOCK = 60;

  let audience = $state(Object.keys(AUDIENCES).find((name) => page.url.searchParams.has(name)) ?? 'friends');
  let hasLobby = $state(true);
  onMount(() => void lookAtLobby(location.origin).catch(({ code }) => (hasLobby = code !== 'turned-off')));

  const guest = $state(lastGuest());
  const last = lastSetup();
  let setup = $state.raw(withBoard(last, page.state.board ?? last.board));
  let failure = $state<string | null>(null);
  let opening = false;

  const { rules, board, options, minutes } = $derived(setup);
  const position = $derived(createPosition({ rules, board, options, players: ['A', 'B', 'C', 'D'] }));
  const problem = $derived(checkPosition(position));
  const estimate = new Estimate(() => (problem ? null : position));
  const trouble = $derived(problem ? problem.message : failure);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (opening || problem) return;
    opening = true;
    rememberSetup({ ...setup, players: fitSeats(setup.players, rules, board) });
    try {
      const game = { rules, board, options, minutes };
      await goto(await (audience === 'screen' ? openAsScreen(game) : openAsHost(game)));
    } catch (error) {
      failure = (error as Error).message;
    }
    opening = false;
  }

  async function openAsHost(game: RoomRequest): Promise<string> {
    rememberGuest(guest);
    const listing = audience === 'listed' && { listed: true, clock: LISTED_CLOCK };
    const { room, token } = await OWN_PROFILE.seat(guest, (host) =>
      openRoom(location.origin, { ...game, ...host, ...listing }),
    );
    KEPT_TOKENS.write(room, [token]);
    return `/room/${room}`;
  }

  async function openAsScreen(game: RoomRequest): Promise<string> {
    const seats = Array<null>(Math.min(PHONES, RULE_SETS[rules].maxPlayers)).fill(null);
    const { room, token } = await openRoom(location.origin, { ...game, seats, screen: true });
    keepScreenToken(room, token);
    return screenPath(room);
  }
</script>

<Page title={t`Open a room`} {description}>
  <form onsubmit={open}>
    <div class="stack you">
      <h1>{t`Open a room`}</h1>
      <div class="card stack">
        <fieldset class="stack" aria-label={t`Who can come`}>
          {#each Object.entries(AUDIENCES) as [name, caption] (name)}
            {#if hasLobby || name !== 'listed'}
              <Choice
                {caption}
                group="audience"
                checked={audience === name}
                onchange={() => (audience = name)}
              />
            {/if}
          {/each}
        </fieldset>
        {#if audience !== 'screen'}
          <GuestFields bind:name={guest.name} bind:piece={guest.piece} seat={0} autofocus />
        {/if}
        <ScaleNotice bind:setup />
        {#if trouble}<Notice tone="danger">{trouble}</Notice>{/if}
        <Button type="submit" variant="primary" size="large" icon="globe" wide>{t`Open a room`}</Button>
        <small class="muted">{t`Seats, computer players, handicaps and the clock come next.`}</small>
      </div>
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
  fieldset {
    --gap: 6px;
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
