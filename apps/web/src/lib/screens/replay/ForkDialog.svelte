<!-- @component Asks which seat to take and with which dice, then starts that game. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeBot, formatMoney, LEVELS, nameOf } from '@freehold/narration';
  import { forkableSeats, forkRecord, leavesOtherPeople, LUCK_CAPTIONS, type Fork } from '@freehold/replay';
  import { forkedAt } from '@freehold/table';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Field from '$lib/kit/Field.svelte';
  import Piece from '$lib/kit/Piece.svelte';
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
      t`${title}, from step ${fork.step}`,
      [],
      forkedAt(fork.step),
    );
  }
</script>

<Dialog title={t`Play on from step ${fork.step}`} onclose={() => (study.proposed = null)}>
  <div class="stack">
    <p class="muted">{t`This starts a new saved game. The record is left alone.`}</p>
    <h3 class="eyebrow">{t`Your seat`}</h3>
    <ChoiceGroup label={t`Your seat`} least={180}>
      {#each forkableSeats(game) as seat (seat)}
        {const player = $derived(game.players[seat])}
        <Choice
          group="seat"
          caption={{
            label: player.name,
            help: game.rules.money ? formatMoney(game, player.cash) : nameOf(game.board.squares[player.at]),
          }}
          checked={fork.seat === seat}
          onchange={() => (fork = { ...fork, seat })}
        >
          {#snippet art()}<Piece {player} {seat} size={36} />{/snippet}
        </Choice>
      {/each}
    </ChoiceGroup>
    <h3 class="eyebrow">{t`Luck`}</h3>
    <ChoiceGroup label={t`Luck`} least={180}>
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
      <Field label={t`The other people's seats go to`}>
        <select bind:value={() => fork.standIn, (standIn) => (fork = { ...fork, standIn })}>
          {#each LEVELS as name (name)}<option value={name}>
              {t`The computer (${describeBot(name)})`}
            </option>{/each}
          <option value={null}>{t`People at this screen`}</option>
        </select>
      </Field>
    {/if}
  </div>
  {#snippet footer()}
    <Button variant="primary" icon="fork" data-autofocus onclick={start}>{t`Start the game`}</Button>
  {/snippet}
</Dialog>
