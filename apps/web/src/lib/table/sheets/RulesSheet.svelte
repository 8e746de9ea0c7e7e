<!-- @component How to play the game on the table, from the top or at the rule for the open decision. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { untrack } from 'svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  let { isForDecision = false }: { isForDecision?: boolean } = $props();

  const screen = useScreen();
  const state = untrack(() => screen.state);
</script>

<TableDialog title={t`How to play`} size="large">
  <div>
    {#await import('../guide/Guide.svelte') then { default: Guide }}
      <Guide game={state} at={isForDecision ? state : undefined} heading="h3" />
    {:catch}
      <Notice tone="danger">{t`The rules could not be fetched. Reload the page to try again.`}</Notice>
    {/await}
  </div>
</TableDialog>

<style>
  div {
    min-height: 70dvh;
  }
</style>
