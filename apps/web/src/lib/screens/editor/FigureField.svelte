<!-- @component A whole number, such as a price. Text that is none shows why, and leaves the figure as it was. -->
<script lang="ts">
  import { MAX_AMOUNT } from '@freehold/engine';
  import { parseTypedAmount } from '@freehold/formats';
  import { formatNumber, t } from '@freehold/i18n';
  import Field from '$lib/kit/Field.svelte';

  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
    /** The board's sign, which may be typed with it. */
    currency?: string;
    min?: number;
    max?: number;
    hint?: string;
    error?: string;
  }

  let { label, value, onchange, currency, min = 0, max = MAX_AMOUNT, hint, error }: Props = $props();

  /** Shorter figures are easier to change without a comma in them. */
  const GROUPED_FROM = 10_000;

  /** What was typed, and the figure that stood then. It lapses when something else, such as an undo, sets the figure. */
  let typed = $state.raw<{ text: string; value: number; error?: string } | null>(null);
  const current = $derived(typed?.value === value ? typed : null);

  function type(text: string): void {
    const parsed = parseTypedAmount(text, currency);
    if (parsed.ok && parsed.value >= min && parsed.value <= max) {
      typed = { text, value: parsed.value };
      onchange(parsed.value);
    } else if (parsed.ok) {
      typed = { text, value, error: t`It must be from ${formatNumber(min)} to ${formatNumber(max)}.` };
    } else typed = { text, value, error: t`Type a whole number.` };
  }
</script>

<Field {label} {hint} error={current?.error ?? error}>
  <input
    class="figure"
    inputmode="numeric"
    autocomplete="off"
    value={current?.text ?? (value < GROUPED_FROM ? String(value) : formatNumber(value))}
    oninput={(event) => type(event.currentTarget.value)}
    onfocus={(event) => event.currentTarget.select()}
  />
</Field>
