<!-- @component Under the terms of a trade: how it would move each side's chances, once that is asked for. -->
<script lang="ts">
  import type { Offer } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import type { TableView } from '@freehold/table';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import type { Help } from './help.svelte.ts';

  let { help, offer, view }: { help: Help; offer: Offer; view: TableView } = $props();

  const advice = $derived(help.showsTrades ? help.advice : null);
</script>

<div class="line fine">
  <Tool icon="graph" aria-pressed={help.showsTrades} onclick={() => help.toggle('showsTrades')}>
    {t`Weigh it up`}
  </Tool>
  <p role="status">
    {#if advice}<Sentence phrase={advice.describeShifts(view.state, advice.tradeShifts(view, offer))} />{/if}
  </p>
</div>

<style>
  p {
    flex: 1;
  }
</style>
