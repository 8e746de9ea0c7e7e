<script lang="ts">
  import { createPosition } from '@freehold/engine';
  import { checkPosition, cleanName } from '@freehold/formats';
  import { t, translated } from '@freehold/i18n';
  import { describeHouseRules } from '@freehold/narration';
  import { fitSeats, newGame, type Setup } from '@freehold/table';
  import { page } from '$app/state';
  import { lastSetup, rememberSetup } from '$lib/files/last-setup.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Preview from '$lib/screens/setup/Preview.svelte';
  import Seats from '$lib/screens/setup/Seats.svelte';
  import GameChoices from '$lib/table/rules/GameChoices.svelte';
  import type { Snapshot } from './$types';

  const last = lastSetup();
  let rules = $state(last.rules);
  let board = $state.raw(page.state.board ?? last.board);
  let options = $state.raw(last.options);
  let seats = $state.raw(last.players);

  export const snapshot: Snapshot<Setup> = {
    capture: () => ({ rules, board, options, players: seats }),
    restore: (kept) => ({ rules, board, options, players: seats } = kept),
  };

  const seated = $derived(fitSeats(seats, rules, board));
  const setup = $derived<Setup>({
    rules,
    board,
    options,
    players: seated.map((seat) => ({ ...seat, name: cleanName(seat.name) })),
  });
  const position = $derived(createPosition(setup));
  const problem = $derived(checkPosition(position));
  const houseRules = $derived(describeHouseRules(position));

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem) return;
    rememberSetup(setup);
    await startGame(newGame(setup));
  }
</script>

<Page title={t`New game`}>
  <form onsubmit={start}>
    <div class="choices">
      <h1>{t`New game`}</h1>
      <GameChoices bind:rules bind:board bind:options>
        <Seats {rules} {board} bind:seats={() => seated, (changed) => (seats = changed)} />
      </GameChoices>
    </div>
    <div class="table stack">
      <div class="preview stack">
        {#if position.board.squares.length > 1}<Preview {position} />{/if}
      </div>
      {#if problem && problem.code !== 'bad-name'}<Notice tone="danger">
          {translated(problem.message)}
        </Notice>{/if}
      <Button type="submit" variant="primary" size="large" icon="dice" wide>{t`Start the game`}</Button>
      {#if houseRules.length > 0}
        <ul class="plain-list row" aria-label={t`House rules in force`}>
          {#each houseRules as rule (rule)}<li class="pill">{rule}</li>{/each}
        </ul>
      {/if}
    </div>
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(42%, 100dvh - 240px);
    align-items: start;
    gap: clamp(24px, 5vw, 64px);
  }
  h1 {
    margin-bottom: 20px;
  }
  .table {
    --gap: var(--space-4);
    position: sticky;
    top: var(--space-5);
    margin-top: var(--space-2);
  }
  ul {
    --gap: 6px;
    justify-content: center;
  }
  li {
    padding-block: 3px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  /* The choices scroll above the button, which stays under the thumb and covers none of them. */
  @media (max-width: 860px), (max-height: 520px) {
    form {
      position: fixed;
      inset: var(--header) 0 0;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      align-items: stretch;
      gap: 0;
    }
    .choices {
      position: relative;
      padding: 20px var(--gutter);
      overflow-y: auto;
    }
    .table {
      --gap: var(--space-2);
      position: static;
      margin: 0;
      padding: var(--space-2) var(--gutter);
      border-top: 1px solid var(--line);
      background: var(--surface);
    }
    .preview,
    ul {
      display: none;
    }
  }
</style>
