<!-- @component A small board, the next dice, and a button for each command that is legal in a sandbox. -->
<script lang="ts">
  import { routesOf, type Command, type Roll, type SpeedFace } from '@freehold/engine';
  import { t, textOf } from '@freehold/i18n';
  import { describeFacts, describeMove, describeWait, formatMoney, square } from '@freehold/narration';
  import { playInSandbox, sampleCommands, type Sandbox } from '@freehold/replay';
  import { decisionOf } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import PlayerName from '$lib/kit/PlayerName.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Board from '$lib/table/board/Board.svelte';
  import DicePicker from './DicePicker.svelte';

  interface Props {
    sandbox: Sandbox;
    dice: Roll;
    speedDie: SpeedFace;
    onplay: (command: Command) => void;
  }

  let { sandbox, dice = $bindable(), speedDie = $bindable(), onplay }: Props = $props();

  const game = $derived(sandbox.state);
  const obvious = $derived(decisionOf(game)?.obvious?.command.type);
  const commands = $derived(
    sampleCommands(game).toSorted((a, b) => Number(b.type === obvious) - Number(a.type === obvious)),
  );
  const roll = $derived(commands.find(({ type }) => type === 'roll'));
  const walk = $derived(
    roll && playInSandbox(sandbox, roll, dice, speedDie).facts.find((fact) => fact.type === 'moved'),
  );
</script>

<div class="board">
  <Board
    state={game}
    fill
    highlights={walk ? [walk.to] : routesOf(game)}
    onselect={game.wait?.to === 'route'
      ? (square) => onplay({ type: 'move', seat: game.turn.seat, square })
      : undefined}
  >
    {#snippet centre()}
      <ul class="plain-list fine" aria-label={t`Players`}>
        {#each game.players as player, seat (seat)}
          <li>
            <PlayerName {player} {seat} />
            {#if player.bankrupt}{t`out`}{:else if game.rules.money}<span class="figure">
                {formatMoney(game, player.cash)}
              </span>{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </Board>
</div>
<section class="stack">
  <h2 class="eyebrow">
    {t`Next dice`}
    {#if walk}<span>{t`to ${square(game, walk.to)}`}</span>{/if}
  </h2>
  <DicePicker bind:roll={dice} bind:speedDie rules={game.rules} />
</section>
<section class="stack" aria-label={t`Legal commands`}>
  <h2 class="eyebrow">{t`Legal now`}</h2>
  <div class="row">
    {#each commands as command, place (place)}
      {const meaning = $derived(textOf(describeMove(game, { command, facts: [] })))}
      <Button
        size="small"
        variant={command.type === obvious ? 'primary' : 'plain'}
        title={meaning}
        onclick={() => onplay(command)}
      >
        {command.type}
      </Button>
    {/each}
  </div>
</section>
<div class="fine" aria-live="polite">
  {#each describeFacts(game, sandbox.facts) as { phrase }, place (place)}<p>
      <Sentence {phrase} cast={game} />
    </p>{/each}
  <p><b><Sentence phrase={describeWait(game)} /></b></p>
</div>

<style>
  .board {
    flex: none;
    height: clamp(190px, 29dvh, 300px);
  }
  ul {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: var(--space-1);
    color: var(--on-pine);
    font-weight: 600;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
  }
  section {
    --gap: var(--space-1);
  }
  h2 span {
    margin-left: var(--space-1);
    font-weight: 500;
    letter-spacing: 0;
    text-transform: none;
  }
  b {
    font-weight: 600;
  }
</style>
