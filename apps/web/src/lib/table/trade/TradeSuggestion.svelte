<!-- @component Fills the composer with a good trade, and says why. The search is fetched when it is first asked for. -->
<script lang="ts">
  import { say, t, type Phrase } from '@freehold/i18n';
  import type { TradeDraft } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { draft = $bindable() }: { draft: TradeDraft } = $props();

  const screen = useScreen();

  /** What was said goes once the draft is edited, or the game moves on. */
  let told = $state.raw<{ why: Phrase; draft: TradeDraft; step: number } | null>(null);
  const why = $derived(told?.draft === draft && told.step === screen.state.step ? told.why : null);

  async function suggest(): Promise<void> {
    const search = await import('@freehold/views/suggestion').catch(() => null);
    const found = search?.suggestTrade(screen.view, draft.from, draft);
    if (found) screen.table.noteHint();
    if (found?.draft) draft = found.draft;
    const why = found?.why ?? say`Help could not be fetched. Reload the page to try again.`;
    told = { why, draft, step: screen.state.step };
  }
</script>

<div data-repeats><Button size="small" icon="hint" onclick={suggest}>{t`Suggest a trade`}</Button></div>
<p class={['fine', { why }]} role="status">
  {#if why}<Sentence phrase={why} cast={screen.state} />{/if}
</p>

<style>
  p {
    position: absolute;
  }
  .why {
    position: static;
    flex-basis: 100%;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 3px 0 0 var(--brass-bright);
  }
</style>
