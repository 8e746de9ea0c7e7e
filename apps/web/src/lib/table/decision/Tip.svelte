<!-- @component A sentence or two on a kind of decision, the first time that it is met. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { tipFor } from '@freehold/learning/tips';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import { tips } from '../tips.svelte.ts';

  const screen = useScreen();
  const tip = $derived(tips.areOn ? tipFor(screen.view, tips.seen) : null);
  const kind = $derived(tip?.kind);

  // It counts as seen once the game has moved on, so that it is still there after a reload.
  $effect(() => {
    const [shown, { table }] = [kind, screen];
    const { step } = table.view().state;
    if (shown) return table.subscribe(({ state }) => state.step !== step && tips.see(shown));
  });
</script>

{#if tip}
  <p class="fine" role="note">
    <Sentence phrase={tip.words} />
    <button onclick={() => (tips.areOn = false)}>{t`No more tips`}</button>
  </p>
{/if}

<style>
  p {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--brass-soft);
    line-height: 1.3;
  }
  button {
    color: var(--ink-soft);
    text-decoration: underline;
    text-underline-offset: 0.15em;
    white-space: nowrap;
  }
  /* Where there is not room for both, the answers come first. */
  @media (max-height: 600px) {
    p {
      order: 1;
    }
  }
</style>
