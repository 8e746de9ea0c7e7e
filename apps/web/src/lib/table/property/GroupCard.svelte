<!-- @component A player's deeds in one group. A whole group can be brought to one level, after a preview. -->
<script lang="ts">
  import { HOTEL, type Level, type Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeLevel, formatMoney, levelsOn, nameOf } from '@freehold/narration';
  import { planGroupLevel, type HeldGroup } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Buildings from '../board/Buildings.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import DeedRow from './DeedRow.svelte';

  interface Props {
    seat: Seat;
    holding: HeldGroup;
    /** The level that is being previewed. */
    target: Level | null;
  }

  let { seat, holding, target = $bindable() }: Props = $props();

  const screen = useScreen();
  const game = $derived(screen.state);
  const { group, squares, whole, buildable } = $derived(holding);

  const levels = $derived(levelsOn(game, squares[0]).slice(game.rules.raisingMoney ? 0 : 1));
  const plan = $derived(target === null ? null : planGroupLevel(game, seat, group, target));

  /** A plan that stops short says how many buildings it gets to. */
  function labelOf({ cash, commands: { length }, stopsBecause }: NonNullable<typeof plan>): string {
    const sum = formatMoney(game, Math.abs(cash));
    if (cash > 0) return stopsBecause ? t`Sell ${length} for ${sum}` : t`Sell for ${sum}`;
    return stopsBecause ? t`Build ${length} for ${sum}` : t`Build for ${sum}`;
  }

  async function carryOut(): Promise<void> {
    const commands = plan?.commands ?? [];
    target = null;
    await screen.send(...commands);
  }
</script>

<section style:--group={group.color} aria-label={nameOf(group)}>
  <header class="row">
    <h3>
      {nameOf(group)}
      <small class="muted">{whole ? t`whole group` : t`${squares.length} of ${group.squares.length}`}</small>
    </h3>
    {#if buildable && squares.length > 1}
      <div class="levels line" role="group" aria-label={t`Bring every street to`}>
        <small class="muted" aria-hidden="true">{t`All to`}</small>
        {#each levels as level (level)}
          {const reached = $derived(squares.every((square) => game.levels[square] === level))}
          <Button
            size="small"
            label={describeLevel(level)}
            aria-pressed={level === target}
            disabledBecause={reached ? t`Every street already has ${describeLevel(level)}.` : null}
            onclick={() => (target = level === target ? null : level)}
          >
            <span class="level line">
              {#if level === HOTEL}<Buildings {level} />{:else}{level}{#if level > 0}<Buildings
                    level={1}
                  />{/if}{/if}
            </span>
          </Button>
        {/each}
      </div>
    {/if}
  </header>
  {#if plan}
    <div class="preview row">
      <p role="status">
        {plan.stopsBecause ?? t`Cash afterwards: ${formatMoney(game, game.players[seat].cash + plan.cash)}.`}
      </p>
      {#if plan.commands.length > 0}
        <Button variant="primary" onclick={carryOut}>
          {labelOf(plan)}
        </Button>
      {/if}
    </div>
  {/if}
  <ul class="plain-list">
    {#each squares as square (square)}
      <DeedRow {square} {buildable} planned={plan?.deeds.find((deed) => deed.square === square)} />
    {/each}
  </ul>
</section>

<style>
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-left: 6px solid var(--group);
    border-radius: var(--radius);
  }
  header,
  .preview {
    justify-content: space-between;
    gap: var(--space-1) var(--space-3);
    padding: 6px 10px;
    background: var(--sunken);
  }
  h3 {
    font-size: 1rem;
  }
  small {
    font: 500 var(--text-xs) var(--font-text);
    white-space: nowrap;
  }
  .levels,
  .level {
    gap: 3px;
    --building: 14px;
  }
  .levels {
    flex-wrap: wrap;
  }
  .levels > :global(button) {
    min-width: 36px;
    padding-inline: 5px;
  }
  .level {
    gap: 1px;
  }
  .preview {
    justify-content: end;
    background: var(--accent-soft);
    font-size: 0.9rem;
  }
  p {
    flex: 1 1 9em;
  }
</style>
