<!-- @component One square's deed, with what its owner can do to it, or a way to ask for it. -->
<script lang="ts">
  import { NOBODY, type SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import { deedView, toggleDeed } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import DeedCard from '../board/DeedCard.svelte';
  import ActionButton from '../decision/ActionButton.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  let { square }: { square: SquareIndex } = $props();

  const screen = useScreen();
  const { state, ownSeats } = $derived(screen);
  const owner = $derived(state.owners[square]);
  const asker = $derived(
    owner !== NOBODY && state.rules.trading ? ownSeats.find((seat) => seat !== owner) : undefined,
  );

  function turn(by: number): void {
    screen.open({ kind: 'square', square: (square + by + state.layout.size) % state.layout.size });
  }

  function ask(from: number): void {
    const deed = square;
    screen.trade(from, owner);
    const { draft } = screen;
    if (draft && !draft.get.squares.includes(deed))
      screen.draft = { ...draft, get: toggleDeed(draft.get, deed) };
  }
</script>

<TableDialog title={nameOf(state.board.squares[square])} size="small" anchored>
  <div class="browse" data-repeats>
    <Button variant="quiet" icon="left" label={t`Previous square`} onclick={() => turn(-1)} />
    <div aria-live="polite"><DeedCard {state} {square} /></div>
    <Button variant="quiet" icon="right" label={t`Next square`} onclick={() => turn(1)} />
  </div>
  <div class="actions">
    {#if ownSeats.includes(owner)}
      {#each deedView(state, square).actions as action, place (place)}<ActionButton {action} />{/each}
    {/if}
    {#if asker !== undefined}<Button icon="trade" onclick={() => ask(asker)}>
        {t`Make an offer for it`}
      </Button>{/if}
  </div>
</TableDialog>

<style>
  .browse {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-1);
    margin-inline: calc(-1 * var(--space-3));
    font-size: 0.95rem;
  }
  .actions {
    display: grid;
    gap: 6px;
  }
  .actions:has(:global(*)) {
    margin-top: var(--space-4);
  }
  .browse > :global(button) {
    margin-top: 3em;
  }
</style>
