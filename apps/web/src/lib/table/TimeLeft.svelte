<!-- @component The time that the game has left. It counts down by itself, and a screen reader says it only when asked. -->
<script lang="ts">
  import Icon from '$lib/kit/Icon.svelte';
  import { timerFace } from '@freehold/views';
  import { useScreen } from './screen.svelte.ts';

  const screen = useScreen();
  let ticks = $state(0);
  const face = $derived((void ticks, timerFace(screen.view, Date.now())));

  $effect(() => {
    if (!face || face.changesIn === null) return;
    const timeout = setTimeout(() => ticks++, face.changesIn);
    return () => clearTimeout(timeout);
  });
</script>

{#if face}
  <span class={['figure', face.mood]} role="timer" aria-label={face.text} title={face.text}>
    <Icon
      name={face.mood === 'stopped' ? 'pause' : face.mood === 'up' ? 'flag' : 'clock'}
      size={12}
    />{face.brief}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 1px 7px 1px 5px;
    border-radius: 99px;
    background: var(--accent-soft);
    color: var(--ink);
    font-weight: 700;
  }

  .stopped {
    background: var(--hover);
    color: var(--ink-soft);
  }

  .soon {
    background: var(--brass-soft);
    color: var(--brass);
  }

  .up {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
