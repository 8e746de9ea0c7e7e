<!-- @component What a person at an online table should know now, with what they can do about it. -->
<script lang="ts">
  import { asPhrase, plural, t, type Phrase } from '@freehold/i18n';
  import type { LogLine } from '@freehold/narration';
  import { alertOf, missedLines, takeRemedy } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Log from '$lib/table/Log.svelte';
  import Elsewhere from './Elsewhere.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  let recap = $state.raw<LogLine[] | null>(null);
  const { client, status } = $derived(visit);
  const alert = $derived(alertOf(status));
  const missed = $derived(missedLines(status));

  function showMissed(): void {
    recap = missed;
    client.dismissMissed();
  }
</script>

{#snippet notice(text: Phrase | string, label?: string, onclick?: () => void)}
  <Notice>
    <div class="row">
      <p><Sentence phrase={asPhrase(text)} /></p>
      {#if label}<Button size="small" {onclick}>{label}</Button>{/if}
    </div>
  </Notice>
{/snippet}

{#if status.room?.rematch}
  {@render notice(t`A rematch is waiting.`, t`Go to it`, () => visit.rematch())}
{:else if visit.isElsewhere}
  <Elsewhere {visit} />
{:else if alert}
  {@render notice(alert.text, alert.remedy?.label, () => takeRemedy(client, alert))}
{:else if visit.isUnkept}
  {@render notice(
    t`This browser cannot remember your seat. Keep its link, from Room in the menu.`,
    t`Dismiss`,
    () => (visit.isUnkept = false),
  )}
{/if}
{#if missed.length > 0}
  {@render notice(
    t`Back again. You missed ${plural(missed.length, '# event', '# events')}.`,
    t`Show`,
    showMissed,
  )}
{/if}

{#if recap && status.table}
  <Dialog title={t`While you were away`} onclose={() => (recap = null)}>
    <div class="recap"><Log lines={recap} cast={status.table.view().state} /></div>
  </Dialog>
{/if}

<style>
  p {
    flex: 1 1 150px;
  }
  .recap {
    position: relative;
    height: 40dvh;
  }
</style>
