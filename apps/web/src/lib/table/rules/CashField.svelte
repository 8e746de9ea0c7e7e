<!-- @component One seat's starting cash. Left empty, it is the game's own. -->
<script lang="ts">
  import { validity } from '$lib/kit/validity.ts';
  import type { Board, Money } from '@freehold/engine';
  import { parseTypedAmount } from '@freehold/formats';
  import { formatNumber, t } from '@freehold/i18n';
  import { signPlace } from '@freehold/narration';

  interface Props {
    name: string;
    board: Pick<Board, 'currency' | 'currencyAfter'>;
    usual: Money;
    cash: Money | null;
    /** Tells of a sum only once the field is left, or Enter is pressed. */
    lazy?: boolean;
    onchange: (cash: Money | null) => void;
  }

  let { name, board, usual, cash, lazy = false, onchange }: Props = $props();
  const id = $props.id();

  /** What was typed, and the sum that stood then. It lapses when something else sets the sum. */
  let typed = $state.raw<{ text: string; cash: Money | null; error?: string } | null>(null);
  const current = $derived(typed?.cash === cash ? typed : null);

  function type(text: string, isFinal: boolean): void {
    const parsed =
      text.trim() === '' ? ({ ok: true, value: null } as const) : parseTypedAmount(text, board.currency);
    typed = {
      text,
      cash: parsed.ok && !lazy ? parsed.value : cash,
      error: parsed.ok ? undefined : parsed.problem.message,
    };
    if (!parsed.ok || (lazy && !isFinal)) return;
    if (isFinal) typed = null;
    onchange(parsed.value);
  }
</script>

<div class="cash">
  <label class="muted fine" for={id}>{t`Starts with`}</label>
  <span class={['line', { after: signPlace(board).isAfter }]}>
    <span class="muted" aria-hidden="true">{board.currency}</span>
    <input
      {id}
      class="figure"
      autocomplete="off"
      placeholder={formatNumber(usual)}
      aria-label={t`${name} starts with`}
      aria-invalid={Boolean(current?.error)}
      aria-describedby={current?.error && `${id}-error`}
      value={current?.text ?? (cash === null ? '' : formatNumber(cash))}
      oninput={(event) => type(event.currentTarget.value, false)}
      onchange={(event) => type(event.currentTarget.value, true)}
      {@attach validity(current?.error)}
    />
  </span>
  {#if current?.error}<p class="fine" id="{id}-error" role="alert">{current.error}</p>{/if}
</div>

<style>
  .cash {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 2px var(--space-2);
    width: 100%;
  }

  .line {
    gap: 6px;
  }

  .after {
    flex-direction: row-reverse;
  }

  input {
    width: 7.5em;
    text-align: end;
  }

  p {
    width: 100%;
    color: var(--danger);
    text-align: end;
  }
</style>
