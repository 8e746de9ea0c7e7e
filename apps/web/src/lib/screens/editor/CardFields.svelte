<!-- @component What one card does, its figures, and what it says. -->
<script lang="ts">
  import { DECK_NAMES, type Card, type CardEffect } from '@freehold/engine';
  import { LIMITS } from '@freehold/formats';
  import { list, t, textOf } from '@freehold/i18n';
  import { cardWording, deckTitle, nameOf } from '@freehold/narration';
  import {
    changeEffect,
    EFFECT_LABELS,
    effectOf,
    freshEffect,
    KIND_LABELS,
    marksOf,
    rewordCard,
  } from '@freehold/views/editor';
  import Field from '$lib/kit/Field.svelte';
  import type { Editor } from './editor.svelte.ts';
  import Fields from './Fields.svelte';
  import FigureField from './FigureField.svelte';

  let { editor, card, place }: { editor: Editor; card: Card; place: number } = $props();

  const { board, deck } = $derived(editor);
  const { currency } = $derived(board);
  const marks = $derived(textOf(list(marksOf(card))));

  /** What was typed, and the text that the card had from it. */
  let typed = $state.raw<{ text: string; kept: string } | null>(null);

  function set(figures: Record<string, unknown>): void {
    const effect = JSON.parse(JSON.stringify({ ...effectOf(card), ...figures })) as CardEffect;
    editor.edit(changeEffect(board, deck, place, effect), {
      field: `${deck} ${place} ${Object.keys(figures)}`,
    });
  }

  function choose(effect: Card['effect']): void {
    editor.edit(changeEffect(board, deck, place, freshEffect(board, deck, effect, card)));
  }

  function reword(text: string): void {
    editor.edit(rewordCard(board, deck, place, text), { field: `${deck} ${place} text` });
    typed = { text, kept: card.text };
  }

  function charge(by: string, times = by === 'dice' ? 10 : 2): void {
    set({
      rentMultiplier: by === 'rent' ? times : undefined,
      diceMultiplier: by === 'dice' ? times : undefined,
    });
  }
</script>

<Field label={t`What it does`}>
  <select bind:value={() => card.effect, choose}>
    {#each Object.entries(EFFECT_LABELS) as [effect, label] (effect)}<option value={effect}>
        {label}
      </option>{/each}
  </select>
</Field>
{#if card.effect !== 'go-to-jail' && card.effect !== 'get-out-of-jail'}
  <Fields>
    {#if 'amount' in card}
      <FigureField label={t`Amount`} {currency} value={card.amount} onchange={(amount) => set({ amount })} />
    {/if}
    {#if 'deck' in card}
      <Field label={t`Or draw from`}>
        <select bind:value={() => card.deck, (chosen) => set({ deck: chosen })}>
          {#each DECK_NAMES as name (name)}<option value={name}>{deckTitle(board, name)}</option>{/each}
        </select>
      </Field>
    {:else if 'to' in card}
      <Field label={t`Square`}>
        <select bind:value={() => card.to, (to) => set({ to })}>
          {#each board.squares.map(nameOf) as name, index (index)}<option value={index}>
              {index} · {name}
            </option>{/each}
        </select>
      </Field>
    {:else if 'spaces' in card}
      <FigureField
        label={t`Squares`}
        min={1}
        max={board.squares.length - 1}
        value={card.spaces}
        onchange={(spaces) => set({ spaces })}
      />
    {:else if card.effect === 'repairs'}
      <FigureField label={t`Each house`} {currency} value={card.house} onchange={(house) => set({ house })} />
      <FigureField label={t`Each hotel`} {currency} value={card.hotel} onchange={(hotel) => set({ hotel })} />
    {:else if card.effect === 'advance-nearest'}
      {const by = $derived(
        card.diceMultiplier !== undefined ? 'dice' : card.rentMultiplier !== undefined ? 'rent' : '',
      )}
      <Field label={t`To the next`}>
        <select bind:value={() => card.kind, (kind) => set({ kind })}>
          <option value="railroad">{KIND_LABELS.railroad}</option>
          <option value="utility">{KIND_LABELS.utility}</option>
        </select>
      </Field>
      <Field label={t`Its owner gets`}>
        <select bind:value={() => by, charge}>
          <option value="">{t`Usual rent`}</option>
          <option value="rent">{t`Rent times…`}</option>
          <option value="dice">{t`Dice times…`}</option>
        </select>
      </Field>
      {#if by}
        <FigureField
          label={t`Times`}
          value={card.diceMultiplier ?? card.rentMultiplier ?? 1}
          onchange={(times) => charge(by, times)}
        />
      {/if}
    {/if}
  </Fields>
{/if}
<Field label={t`What it says`} hint={marks && t`Write ${marks} where the card should fill that in.`}>
  <textarea
    rows="3"
    dir="auto"
    maxlength={LIMITS.cardText}
    placeholder={cardWording(board, card)}
    value={typed?.kept === card.text ? typed.text : cardWording(board, card)}
    oninput={(event) => reword(event.currentTarget.value)}></textarea>
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
