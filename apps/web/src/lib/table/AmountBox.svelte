<!-- @component A box for an amount, typed as anywhere else: `1500`, `1,500 kr` or `1.2M`. -->
<script lang="ts">
  import type { Board, Money } from '@freehold/engine';
  import { parseTypedAmount } from '@freehold/formats';
  import { formatNumber } from '@freehold/i18n';
  import { hasLargeSums } from '@freehold/narration';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { validity } from '$lib/kit/validity.ts';

  interface Props extends HTMLInputAttributes {
    board: Board;
    /** `null` while the box holds no amount. */
    amount: Money | null;
    box?: HTMLInputElement;
  }

  let { board, amount = $bindable(), box = $bindable(), ...rest }: Props = $props();

  /** What was typed, and the amount that stood then. It lapses when something else sets the amount. */
  let typed = $state.raw<{ text: string; amount: Money | null; error: string | null } | null>(null);
  const current = $derived(typed?.amount === amount ? typed : null);

  const written = $derived(
    amount === null ? '' : hasLargeSums(board) ? formatNumber(amount) : String(amount),
  );

  $effect(() => {
    if (!current) typed = null;
  });

  function type(text: string): void {
    const parsed = parseTypedAmount(text, board.currency);
    amount = parsed.ok ? parsed.value : null;
    typed = { text, amount, error: parsed.ok || text.trim() === '' ? null : parsed.problem.message };
  }
</script>

<input
  inputmode={hasLargeSums(board) ? 'text' : 'numeric'}
  autocomplete="off"
  aria-invalid={Boolean(current?.error)}
  {@attach validity(current?.error)}
  bind:this={box}
  bind:value={() => current?.text ?? written, type}
  {...rest}
/>
