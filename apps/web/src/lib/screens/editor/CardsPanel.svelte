<!-- @component The two decks, card by card as players will read them. One card at a time is open. -->
<script lang="ts">
  import { DECK_NAMES } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { cardText, deckTitle } from '@freehold/narration';
  import { addCard, copyCard, obstacleToAddingCard, removeCard } from '@freehold/views/editor';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import CardFields from './CardFields.svelte';
  import type { Editor } from './editor.svelte.ts';

  let { editor }: { editor: Editor } = $props();

  const { board, deck } = $derived(editor);
  const cards = $derived(board.decks[deck]);
  const decks = $derived(
    DECK_NAMES.map((value) => ({
      value,
      label: `${deckTitle(board, value)} · ${board.decks[value].length}`,
    })),
  );
  const deckError = $derived(editor.errorIn({ part: 'cards', deck, card: undefined }));
  let adding: HTMLElement;

  function add(): void {
    editor.edit(addCard(board, deck));
    editor.card = cards.length - 1;
  }

  function remove(place: number): void {
    adding.querySelector('button')?.focus({ preventScroll: true });
    editor.card = null;
    editor.edit(removeCard(board, deck, place));
  }
</script>

<div class="stack" style:--deck="var(--{deck})">
  <Segmented
    label={t`Deck`}
    hideLabel
    options={decks}
    bind:value={editor.deck}
    onchange={() => (editor.card = null)}
  />
  {#if deckError}<Notice tone="danger">{deckError}</Notice>{/if}
  {#if !board.squares.some(({ kind }) => kind === deck)}
    <p class="muted fine">{t`No square draws from this deck.`}</p>
  {/if}
  <ul class="plain-list stack">
    {#each cards as card, place (`${deck} ${place}`)}
      {const error = $derived(editor.errorIn({ part: 'cards', deck, card: place }))}
      {const isOpen = $derived(editor.card === place)}
      <li class={{ wrong: error }}>
        <button class="line" aria-expanded={isOpen} onclick={() => (editor.card = isOpen ? null : place)}>
          <bdi>{cardText(board, card)}</bdi>
          <Icon name={isOpen ? 'up' : 'edit'} size={16} />
        </button>
        {#if error}<p class="fine" aria-live="polite">{error}</p>{/if}
        {#if isOpen}
          <div
            class="stack open"
            {@attach (fields) => fields.parentElement?.scrollIntoView({ block: 'nearest' })}
          >
            <CardFields {editor} {card} {place} />
            <div class="row">
              <Tool
                icon="copy"
                disabledBecause={obstacleToAddingCard(board, deck)}
                onclick={() => editor.edit(copyCard(board, deck, place))}
              >
                {t`Add a copy`}
              </Tool>
              <Tool icon="trash" onclick={() => remove(place)}>{t`Remove the card`}</Tool>
            </div>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <div bind:this={adding}>
    <Button icon="plus" wide disabledBecause={obstacleToAddingCard(board, deck)} onclick={add}>
      {t`Add a card`}
    </Button>
  </div>
</div>

<style>
  ul {
    --gap: 6px;
  }

  li {
    border: 1px solid var(--line);
    border-inline-start: 5px solid var(--deck);
    border-radius: var(--radius);
    background: var(--square);
  }

  .wrong {
    border-color: var(--danger);
  }

  button {
    justify-content: space-between;
    width: 100%;
    min-height: var(--control);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    font-size: 0.95rem;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  li p {
    padding: 0 var(--space-3) var(--space-2);
    color: var(--danger);
  }

  .open {
    --gap: var(--space-3);

    padding: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
