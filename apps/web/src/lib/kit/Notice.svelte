<!-- @component A sentence that the player should not miss. One of tone `danger` is announced at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const TONE_ICONS = { info: 'info', good: 'check', danger: 'warning' } as const;

  let { tone = 'info', children }: { tone?: keyof typeof TONE_ICONS; children: Snippet } = $props();
</script>

<div class="notice {tone}" role={tone === 'danger' ? 'alert' : 'status'}>
  <Icon name={TONE_ICONS[tone]} size={18} />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--brass-soft);
    color: var(--brass);
    font-size: 0.9rem;
    text-align: start;
  }
  .notice > div {
    flex: 1;
    min-width: 0;
    color: var(--ink);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .good {
    background: var(--accent-soft);
    color: var(--good);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
