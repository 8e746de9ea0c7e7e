<!-- @component Who plays: each seat's piece, name, player and handicap, and in a game without money the square that it starts on. -->
<script lang="ts">
  import { RULE_SETS, type Board, type Money, type RuleSetName, type Seat } from '@freehold/engine';
  import { checkName } from '@freehold/formats';
  import { t } from '@freehold/i18n';
  import { LEVEL_CAPTIONS, LEVELS, nameOf } from '@freehold/narration';
  import { nextSeat, obstacleToAdding, type SeatDraft } from '@freehold/table';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import { validity } from '$lib/kit/validity.ts';
  import AddSeat from '$lib/table/rules/AddSeat.svelte';
  import CashField from '$lib/table/rules/CashField.svelte';
  import PiecePicker from './PiecePicker.svelte';

  interface Props {
    rules: RuleSetName;
    board: Board;
    /** What a seat with no handicap starts with, if the game has money. */
    startingCash?: Money;
    seats: readonly SeatDraft[];
  }

  let { rules, board, startingCash, seats = $bindable() }: Props = $props();
  const id = $props.id();

  const { minPlayers, fixed, boardFrom } = $derived(RULE_SETS[rules]);
  const starts = $derived(fixed.money ? null : boardFrom(board).squares);
  const names = $derived(seats.map(({ name }) => name));
  const levels = $derived(LEVELS.filter((name) => fixed.money && seats.some(({ bot }) => bot === name)));
  const full = $derived(obstacleToAdding(rules, seats.length));
  const fewest = $derived(seats.length <= minPlayers ? t`This game needs at least ${minPlayers}.` : null);

  let wantsHandicaps = $state(false);
  const hasHandicaps = $derived(wantsHandicaps || seats.some(({ cash }) => cash !== undefined));

  function toggleHandicaps(): void {
    wantsHandicaps = !hasHandicaps;
    seats = seats.map((seat) => ({ ...seat, cash: undefined }));
  }

  function setCash(seat: Seat, cash: Money | null): void {
    wantsHandicaps = true;
    change(seat, { cash: cash ?? undefined });
  }

  function change(seat: Seat, changes: Partial<SeatDraft>): void {
    seats = seats.with(seat, { ...seats[seat], ...changes });
  }

  /** Whoever had the piece gets the chooser's old one. */
  function takePiece(seat: Seat, piece: string): void {
    const holder = seats.findIndex((other) => other.piece === piece);
    if (holder >= 0) change(holder, { piece: seats[seat].piece });
    change(seat, { piece });
  }
</script>

<div class="seats stack">
  <ol class="plain-list">
    {#each seats as player, seat (seat)}
      {const error = $derived(checkName(player.name, names.slice(0, seat))?.message)}
      <li>
        <PiecePicker {player} {seat} onchoose={(piece) => takePiece(seat, piece)} />
        <div class="fields">
          <input
            aria-label={t`Name of seat ${seat + 1}`}
            aria-invalid={Boolean(error)}
            aria-describedby={error && `${id}-${seat}`}
            dir="auto"
            autocomplete="off"
            spellcheck="false"
            bind:value={() => player.name, (name) => change(seat, { name })}
            {@attach validity(error)}
          />
          <span class="player">
            <Icon name={player.bot ? 'computer' : 'person'} size={18} /><select
              aria-label={t`Player of seat ${seat + 1}`}
              bind:value={() => player.bot ?? '', (bot) => change(seat, { bot: bot || null })}
            >
              <option value="">{t`Person`}</option>
              <optgroup label={t`Computer`}>
                {#each LEVELS as name (name)}<option value={name}>{LEVEL_CAPTIONS[name].label}</option>{/each}
              </optgroup>
            </select>
          </span>
          {#if starts}
            <select
              class="start"
              aria-label={t`Starting square of seat ${seat + 1}`}
              bind:value={() => player.at ?? 0, (at) => change(seat, { at })}
            >
              {#each starts.map(nameOf) as name, index (index)}<option value={index}>
                  {t`Starts on ${name} (${index})`}
                </option>{/each}
            </select>
          {/if}
          {#if hasHandicaps && startingCash !== undefined}
            <CashField
              name={player.name}
              {board}
              usual={startingCash}
              cash={player.cash ?? null}
              onchange={(cash) => setCash(seat, cash)}
            />
          {/if}
          {#if error}<p class="fine" id="{id}-{seat}" role="alert">{error}</p>{/if}
        </div>
        <Button
          variant="quiet"
          icon="close"
          label={t`Remove seat ${seat + 1}`}
          disabledBecause={fewest}
          onclick={() => (seats = seats.toSpliced(seat, 1))}
        />
      </li>
    {/each}
  </ol>
  <AddSeat
    person={t`Add a person`}
    disabledBecause={full}
    handicaps={fixed.money ? { shown: hasHandicaps, toggle: toggleHandicaps } : undefined}
    onadd={(bot) => (seats = [...seats, nextSeat(seats, bot)])}
  />
  {#if levels.length > 0}
    <ul class="plain-list muted fine">
      {#each levels as name (name)}<li>
          <b>{LEVEL_CAPTIONS[name].label}.</b>
          {LEVEL_CAPTIONS[name].help}
        </li>{/each}
    </ul>
  {/if}
</div>

<style>
  .seats {
    container-type: inline-size;
  }
  ol {
    display: grid;
    gap: var(--space-2);
  }
  ol li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    margin-inline-end: calc(-1 * var(--space-2));
  }
  input {
    flex: 2 1 0;
    font-weight: 600;
  }
  .player {
    position: relative;
    flex: 1 1 0;
    min-width: 7.6em;
  }
  .player :global(svg) {
    position: absolute;
    top: calc(50% - 9px);
    left: 9px;
    color: var(--ink-soft);
    pointer-events: none;
  }
  .player select {
    width: 100%;
    padding-inline: 28px 0;
    font-size: 0.95rem;
  }
  .start {
    flex: 2 1 0;
  }
  p {
    width: 100%;
    color: var(--danger);
  }
  @container (max-width: 440px) {
    .start {
      flex-basis: 100%;
    }
  }
</style>
