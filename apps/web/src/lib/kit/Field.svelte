<!-- @component Labels the one native input, select or textarea inside it, with a hint or an error below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string | null;
    children: Snippet;
  }

  let { label, hint, error, children }: Props = $props();
  const id = $props.id();

  function describe(field: HTMLElement): void {
    const control = field.querySelector('input, select, textarea');
    if (!control) return;
    control.id ||= `${id}-control`;
    field.querySelector('label')?.setAttribute('for', control.id);
    control.setAttribute('aria-describedby', id);
    control.setAttribute('aria-invalid', String(Boolean(error)));
  }
</script>

<div class="field" {@attach describe}>
  <label for="{id}-control">{label}</label>
  {@render children()}
  <p {id} class={{ error }} aria-live="polite">{error || hint}</p>
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  label {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  p:not(:empty) {
    margin-top: var(--space-1);
  }
  .error {
    color: var(--danger);
  }
</style>
