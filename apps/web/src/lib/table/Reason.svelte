<!-- @component "Why?", and once it is pressed, a computer player's reason for a move. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { Table } from '@freehold/table';

  let { table, step }: { table: Table; step: number } = $props();
  let reason: string | null = $state(null);

  async function toggle(): Promise<void> {
    const { explainStep } = await import('@freehold/views/reasons');
    reason = reason ? null : await explainStep(table, step);
  }
</script>

<button aria-expanded={reason !== null} onclick={toggle}>{t`Why?`}</button>
{#if reason}<p role="status">{reason}</p>{/if}

<style>
  button {
    min-height: 24px;
    margin-block: -3px;
    padding: 0 var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
  p {
    margin: var(--space-1) 0;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--brass-soft);
  }
</style>
