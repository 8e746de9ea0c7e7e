<script lang="ts">
  import { createPosition } from '@freehold/engine';
  import { checkPosition, cleanName } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { describeHouseRules, describeMinutes } from '@freehold/narration';
  import { fitSeats, newGame, timedStart, type Setup } from '@freehold/table';
  import { describeEstimate, withBoard } from '@freehold/views';
  import { page } from '$app/state';
  import { lastSetup, rememberSetup } from '$lib/files/last-setup.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Preview from '$lib/screens/setup/Preview.svelte';
  import Seats from '$lib/screens/setup/Seats.svelte';
  import { Estimate } from '$lib/table/rules/estimate.svelte.ts';
  import GameChoices from '$lib/table/rules/GameChoices.svelte';
  import ScaleNotice from '$lib/table/rules/ScaleNotice.svelte';
  import type { Snapshot } from './$types';

  const last = lastSetup();
  const { board: opened, warnings = [] } = page.state;
  let draft = $state.raw(withBoard(last, opened ?? last.board));

  export const snapshot: Snapshot<Setup> = { capture: () => draft, restore: (kept) => (draft = kept) };

  const { rules, board } = $derived(draft);
  const seated = $derived(fitSeats(draft.players, rules, board));
  const setup = $derived<Setup>({
    ...draft,
    players: seated.map((seat) => ({ ...seat, name: cleanName(seat.name) })),
  });
  const position = $derived(createPosition(setup));
  const problem = $derived(checkPosition(position));
  const houseRules = $derived(describeHouseRules(position));

  const isImpossible = $derived(problem !== null && problem.code !== 'bad-name');
  const estimate = new Estimate(() => (isImpossible ? null : position));
  const length = $derived(
    setup.minutes
      ? t`${describeMinutes(setup.minutes)} to play`
      : estimate.value && describeEstimate(estimate.value, null).headline,
  );

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem) return;
    rememberSetup(setup);
    await startGame(newGame(setup), null, [], timedStart(setup.minutes));
  }
</script>

<Page title={t`New game`}>
  <form onsubmit={start}>
    <div class="choices">
      <h1>{t`New game`}</h1>
      {#if board === opened && warnings.length > 0}
        <div class="warnings stack">
          {#each warnings as warning, place (place)}<Notice>{warning}</Notice>{/each}
        </div>
      {/if}
      <GameChoices bind:setup={draft} {estimate}>
        <Seats
          {rules}
          {board}
          startingCash={position.options.startingCash}
          bind:seats={() => seated, (players) => (draft = { ...draft, players })}
        />
      </GameChoices>
    </div>
    <div class="table stack">
      <div class="preview stack">
        {#if position.board.squares.length > 1}<Preview {position} />{/if}
      </div>
      <ScaleNotice bind:setup={draft} />
      {#if problem && isImpossible}<Notice tone="danger">
          {problem.message}
        </Notice>{/if}
      <Button type="submit" variant="primary" size="large" icon="dice" wide>{t`Start the game`}</Button>
      <p class="length muted fine">{length}</p>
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
  h1,
  .warnings {
    margin-bottom: 20px;
  }
  .warnings {
    --gap: var(--space-2);
  }
  .table {
    --gap: var(--space-4);
    position: sticky;
    top: var(--space-5);
    margin-top: var(--space-2);
  }
  .length {
    min-height: 1lh;
    margin-top: calc(-1 * var(--gap) / 2);
    text-align: center;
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
