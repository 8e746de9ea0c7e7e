<!-- @component One option that is a figure, typed as in a file: `2000`, `$2,000`, `1.5M`, `none` or `unlimited`. -->
<script lang="ts">
  import { OPTIONS, type Board, type OptionName, type Options, type RuleSetName } from '@freehold/engine';
  import { parseOption } from '@freehold/formats';
  import { asNotation, formatNumber, t } from '@freehold/i18n';
  import { optionCaption, signPlace } from '@freehold/narration';
  import { validity } from '$lib/kit/validity.ts';

  interface Props {
    name: OptionName;
    rules: RuleSetName;
    board: Board;
    value: Options[OptionName];
    onchange: (value: Options[OptionName]) => void;
  }

  let { name, rules, board, value, onchange }: Props = $props();
  const id = $props.id();

  const { label, help } = $derived(optionCaption({ board }, name));
  const { kind } = $derived(OPTIONS[name]);
  /** What a blank field means, if it may be blank: as a file says it, and in words. */
  const [blank, placeholder] = $derived(
    kind === 'limit' ? ['none', t`none`] : kind === 'stock' ? ['unlimited', t`unlimited`] : [],
  );

  /** What was typed, and the value that stood then. It lapses when something else, such as a preset, sets the option. */
  let typed = $state.raw<{ text: string; value: Options[OptionName]; error?: string } | null>(null);
  const current = $derived(typed?.value === value ? typed : null);

  function type(text: string): void {
    const parsed = parseOption(name, asNotation(text.trim()) || (blank ?? ''), rules, board.currency);
    if (!parsed.ok) {
      const error = parsed.problem.message.replace(`"${name}"`, label).replace(t`The option ${name}`, label);
      typed = { text, value, error };
    } else {
      typed = { text, value: parsed.value[name] ?? null };
      onchange(typed.value);
    }
  }
</script>

<div class="option line">
  <div>
    <label for={id}>{label}</label>
    <p id="{id}-help" class={['muted fine', { error: current?.error }]} aria-live="polite">
      {current?.error ?? help}
    </p>
  </div>
  <span class={['entry line', { after: signPlace(board).isAfter }]}>
    {#if kind === 'money'}<span class="muted" aria-hidden="true">{board.currency}</span>{/if}
    <input
      {id}
      class="figure"
      inputmode={kind === 'money' ? 'text' : 'numeric'}
      autocomplete="off"
      {placeholder}
      aria-describedby="{id}-help"
      aria-invalid={Boolean(current?.error)}
      value={current?.text ?? (typeof value === 'number' ? formatNumber(value) : '')}
      oninput={(event) => type(event.currentTarget.value)}
      {@attach validity(current?.error)}
    />
  </span>
</div>

<style>
  .option,
  .entry {
    justify-content: space-between;
    gap: var(--space-4);
  }
  .entry {
    gap: 6px;
  }
  .after {
    flex-direction: row-reverse;
  }

  label {
    font-weight: 600;
  }
  .error {
    color: var(--danger);
  }
  input {
    width: 7em;
    text-align: end;
  }
</style>
