<!-- @component Asks which seat to take and with which dice, then starts that game. -->
<script lang="ts">
  import { formatMoney, LEVELS } from '@freehold/narration';
  import { forkableSeats, forkRecord, leavesOtherPeople, LUCK_CAPTIONS, type Fork } from '@freehold/replay';
  import { bookmarkAt } from '@freehold/table';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, proposed, title }: { study: Study; proposed: Fork; title: string } = $props();

  let fork = $derived(proposed);
  let isStarting = false;
  const game = $derived(study.replay.stateAt(proposed.step));

  function start(): void {
    if (isStarting) return;
    isStarting = true;
    void startGame(
      forkRecord(study.replay, fork),
      `${title}, from step ${fork.step}`,
      [],
      bookmarkAt(fork.step),
    );
  }
</script>

<Dialog title="Play on from step {fork.step}" onclose={() => (study.proposed = null)}>
  <div class="stack">
    <p class="muted">This starts a new saved game. The record is left alone.</p>
    <h3 class="eyebrow">Your seat</h3>
    <ChoiceGroup label="Your seat" least={180}>
      {#each forkableSeats(game) as seat (seat)}
        {const player = $derived(game.players[seat])}
        <Choice
          group="seat"
          caption={{
            label: player.name,
            help: game.rules.money ? formatMoney(game, player.cash) : game.board.squares[player.at].name,
          }}
          checked={fork.seat === seat}
          onchange={() => (fork = { ...fork, seat })}
        >
          {#snippet art()}<Piece {player} {seat} size={36} />{/snippet}
        </Choice>
      {/each}
    </ChoiceGroup>
    <h3 class="eyebrow">Luck</h3>
    <ChoiceGroup label="Luck" least={180}>
      {#each ['same', 'fresh'] as const as luck (luck)}
        <Choice
          group="luck"
          caption={LUCK_CAPTIONS[luck]}
          checked={fork.luck === luck}
          onchange={() => (fork = { ...fork, luck })}
        />
      {/each}
    </ChoiceGroup>
    {#if leavesOtherPeople(game, fork)}
      <Field label="The other people's seats go to">
        <select bind:value={() => fork.standIn, (standIn) => (fork = { ...fork, standIn })}>
          {#each LEVELS as name (name)}<option value={name}>The computer ({name})</option>{/each}
          <option value={null}>People at this screen</option>
        </select>
      </Field>
    {/if}
  </div>
  {#snippet footer()}
    <Button variant="primary" icon="fork" data-autofocus onclick={start}>Start the game</Button>
  {/snippet}
</Dialog>
