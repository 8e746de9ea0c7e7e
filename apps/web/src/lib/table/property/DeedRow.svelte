<!-- @component One deed in the property manager. Each button shows what it costs or brings, and the rent afterwards. -->
<script lang="ts">
  import type { DeedCommand, SquareIndex } from '@freehold/engine';
  import { say, t } from '@freehold/i18n';
  import { describeLevel, exactShortMoney, nameOf } from '@freehold/narration';
  import { deedView, planCommand, type Plan } from '@freehold/views';
  import { tagged } from '$lib/kit/markup.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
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

  const LABELS: Record<DeedCommand['type'], (sum: string) => string> = {
    build: (sum) => t`Build ${sum}`,
    sell: (sum) => t`Sell ${sum}`,
    mortgage: (sum) => t`Mortgage ${sum}`,
    unmortgage: (sum) => t`Lift ${sum}`,
  };

  const screen = useScreen();
  const { state } = $derived(screen);
  const deed = $derived(deedView(state, square));
  const earns = $derived(exactShortMoney(state, deed.rent));
  const level = $derived(planned?.level ?? deed.level);
  const actions = $derived(
    deed.actions.filter(({ command }) => buildable || command.type.endsWith('mortgage')),
  );

  function preview(command: DeedCommand): { sum: string; rent: string } {
    const { cash, deeds } = planCommand(state, command);
    const after = deeds.find((touched) => touched.square === square);
    if (!after) return { sum: '', rent: t`goes to auction` };
    return {
      sum: `${cash > 0 ? '+' : ''}${exactShortMoney(state, Math.abs(cash))}`,
      rent: after.mortgaged ? t`no rent` : t`rent ${exactShortMoney(state, after.rent)}`,
    };
  }
</script>

<li class="row" aria-label={nameOf(state.board.squares[square])}>
  <div class="about">
    <DeedName {state} {square} />
    <span class="standing muted fine">
      {#if level > 0}<span class="buildings" role="img" aria-label={describeLevel(level)}>
          <Buildings {level} />
        </span>{/if}
      <span class="figure">
        {#if planned}
          <Sentence phrase={say`Rent ${earns} to ${tagged('b', exactShortMoney(state, planned.rent))}`} />
        {:else}{t`Rent ${earns}`}{/if}
      </span>
    </span>
  </div>
  <div class="actions">
    {#each actions as action, place (place)}
      {const { sum, rent } = $derived(action.disabled ? { sum: '', rent: '' } : preview(action.command))}
      <ActionButton {action} size="small">
        {LABELS[action.command.type](sum)} <small>{rent}</small>
      </ActionButton>
    {/each}
  </div>
</li>

<style>
  li {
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
  }
  .standing :global(b) {
    color: var(--accent);
  }
  .actions {
    gap: var(--space-1);
    max-width: 100%;
    margin-left: auto;
  }
  .actions > :global(button) {
    min-width: 124px;
    min-height: 42px;
    padding-inline: 4px;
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
      min-width: min-content;
      white-space: normal;
      padding-inline: 6px;
    }
  }
</style>
