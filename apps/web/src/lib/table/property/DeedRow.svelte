<!-- @component One deed in the property manager. Each button shows what it costs or brings, and the rent afterwards. -->
<script lang="ts">
  import type { SquareCommand, SquareIndex } from '@freehold/engine';
  import { describeLevel, formatMoney } from '@freehold/narration';
  import { deedView, planCommand, type Plan } from '@freehold/views';
  import Buildings from '../board/Buildings.svelte';
  import ActionButton from '../decision/ActionButton.svelte';
  import DeedName from '../DeedName.svelte';
  import { useScreen } from '../screen.svelte.ts';

  interface Props {
    square: SquareIndex;
    /** Whether the deed is of a group that can be built on. */
    buildable: boolean;
    /** How it would stand after the plan being previewed. */
    planned?: Plan['deeds'][number];
  }

  let { square, buildable, planned }: Props = $props();

  const VERBS = { build: 'Build', sell: 'Sell', mortgage: 'Mortgage', unmortgage: 'Lift' };

  const screen = useScreen();
  const { state } = $derived(screen);
  const deed = $derived(deedView(state, square));
  const level = $derived(planned?.level ?? deed.level);
  const actions = $derived(
    deed.actions.filter(({ command }) => buildable || command.type.endsWith('mortgage')),
  );

  function preview(command: SquareCommand): { sum: string; rent: string } {
    const { cash, deeds } = planCommand(state, command);
    const after = deeds.find((touched) => touched.square === square);
    if (!after) return { sum: '', rent: 'goes to auction' };
    return {
      sum: `${cash > 0 ? '+' : ''}${formatMoney(state, Math.abs(cash))}`,
      rent: after.mortgaged ? 'no rent' : `rent ${formatMoney(state, after.rent)}`,
    };
  }
</script>

<li aria-label={state.board.squares[square].name}>
  <div class="about">
    <DeedName {state} {square} />
    <span class="standing">
      {#if level > 0}<span class="buildings" role="img" aria-label={describeLevel(level)}>
          <Buildings {level} />
        </span>{/if}
      <span class="figure">
        Rent {formatMoney(state, deed.rent)}
        {#if planned}<b>to {formatMoney(state, planned.rent)}</b>{/if}
      </span>
    </span>
  </div>
  <div class="actions">
    {#each actions as action, place (place)}
      {const { sum, rent } = $derived(action.disabled ? { sum: '', rent: '' } : preview(action.command))}
      <ActionButton {action} size="small">
        {VERBS[action.command.type]}
        {sum} <small>{rent}</small>
      </ActionButton>
    {/each}
  </div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: 6px 10px;
    border-top: 1px solid var(--line);
  }
  .about,
  .standing,
  .buildings,
  .actions {
    display: flex;
    align-items: center;
  }
  .about {
    flex: 1 1 8em;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    font-size: 0.95rem;
  }
  .standing {
    gap: var(--space-2);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  b {
    color: var(--accent);
  }
  .actions {
    gap: var(--space-1);
    max-width: 100%;
    margin-left: auto;
  }
  .actions > :global(button) {
    width: 124px;
    min-width: 0;
    min-height: 42px;
    padding-inline: 2px;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 500;
  }
  @media (max-width: 560px) {
    .actions:has(> :global(:nth-child(2))) {
      width: 100%;
    }
    .actions > :global(button) {
      flex: 1 1 auto;
      width: auto;
      min-width: 72px;
      padding-inline: 6px;
    }
  }
</style>
