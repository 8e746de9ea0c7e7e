<!-- @component Something that is on or off, with a sentence on what it does. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="line">
  <span>
    <span class="name" id="{id}-name">{label}</span>
    <span class="hint muted fine" id="{id}-hint">{hint}</span>
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-name"
    aria-describedby="{id}-hint"
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    justify-content: space-between;
    gap: var(--space-4);
    min-height: 32px;
    cursor: pointer;
  }
  .name {
    font-weight: 600;
  }
  .hint {
    display: block;
  }
  input {
    flex: none;
    width: 44px;
    height: 26px;
    margin: 0;
    border-radius: 13px;
    background: radial-gradient(circle, var(--surface) 9.5px, transparent 10.5px) 0 0 / 26px 26px no-repeat
      var(--line-strong);
    appearance: none;
    cursor: inherit;
    transition: background-position var(--quick);
  }
  input:checked {
    background-color: var(--accent);
    background-position: 18px 0;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
