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

<div class="field column" {@attach describe}>
  <label class="fine" for="{id}-control">{label}</label>
  {@render children()}
  <p {id} class={['muted fine', { error }]} aria-live="polite">{error || hint}</p>
</div>

<style>
  .field {
    min-width: 0;
  }
  label {
    margin-bottom: var(--space-1);
    font-weight: 600;
  }
  p:not(:empty) {
    margin-top: var(--space-1);
  }
  .error {
    color: var(--danger);
  }
</style>
