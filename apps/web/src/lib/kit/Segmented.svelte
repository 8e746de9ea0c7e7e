<!-- @component A choice of one among a few, side by side. They are radio buttons, so the arrow keys work. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Keeps the label for screen readers alone. */
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, hideLabel = false, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={['fine', { 'visually-hidden': hideLabel }]}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class="centred">
        <input
          class="covering"
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  label {
    position: relative;
    flex: 1 1 auto;
    min-height: calc(var(--control) - 6px);
    padding: 0 var(--space-2);
    border-radius: 7px;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 600;
  }
  label:has(:checked) {
    background: var(--surface);
    color: var(--ink);
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow-1);
  }
</style>
