<!-- @component Every key of the table, from the same list that handles them. -->
<script lang="ts">
  import { meaning, t } from '@freehold/i18n';
  import { keyCap } from '$lib/kit/key-cap.ts';
  import { bindingsOf } from '../keys.ts';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const screen = useScreen();
  const keys = $derived([
    ...bindingsOf(screen),
    { key: '1–9', does: t`Open a player’s panel` },
    { key: t`Arrows`, does: t`Move among the squares, once on the board` },
    { key: meaning('key')`Esc`, does: t`Close a dialog` },
  ]);
</script>

<TableDialog title={t`Keys`} size="large">
  <dl>
    {#each keys as { key, does }, place (place)}
      <div>
        <dt><kbd>{keyCap(key)}</kbd></dt>
        <dd>{does}</dd>
      </div>
    {/each}
  </dl>
</TableDialog>

<style>
  dl {
    columns: 20em;
    font-size: 0.95rem;
  }
  div {
    display: grid;
    grid-template-columns: 4.4em 1fr;
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
