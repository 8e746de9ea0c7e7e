<!-- @component Whichever dialog is open over the table. -->
<script lang="ts">
  import Finish from '../finish/Finish.svelte';
  import PropertyManager from '../property/PropertyManager.svelte';
  import { useScreen, type Sheet } from '../screen.svelte.ts';
  import TradeComposer from '../trade/TradeComposer.svelte';
  import Confirmation from './Confirmation.svelte';
  import TableDialog from './TableDialog.svelte';
  import TimeLimit from './TimeLimit.svelte';
  import Keys from './Keys.svelte';
  import Menu from './Menu.svelte';
  import PlayerSheet from './PlayerSheet.svelte';
  import RoundLimit from './RoundLimit.svelte';
  import RulesSheet from './RulesSheet.svelte';
  import Settings from './Settings.svelte';
  import SquareList from './SquareList.svelte';
  import SquareSheet from './SquareSheet.svelte';

  let { sheet }: { sheet: Sheet } = $props();

  const screen = useScreen();
</script>

{#if sheet.kind === 'menu'}<Menu />
{:else if sheet.kind === 'settings'}<Settings />
{:else if sheet.kind === 'rules'}<RulesSheet isForDecision={sheet.isForDecision} />
{:else if sheet.kind === 'keys'}<Keys />
{:else if sheet.kind === 'limit'}<RoundLimit />
{:else if sheet.kind === 'timer'}<TimeLimit />
{:else if sheet.kind === 'squares'}<SquareList />
{:else if sheet.kind === 'square'}<SquareSheet square={sheet.square} />
{:else if sheet.kind === 'player'}<PlayerSheet seat={sheet.seat} />
{:else if sheet.kind === 'property'}<PropertyManager seat={sheet.seat} />
{:else if sheet.kind === 'confirm'}<Confirmation action={sheet.action} />
{:else if sheet.kind === 'trade' && screen.draft}<TradeComposer bind:draft={screen.draft} />
{:else if sheet.kind === 'finish' && screen.state.result}<Finish result={screen.state.result} />
{:else if sheet.kind === 'panel'}
  <TableDialog title={sheet.panel.label} size="large">
    <div>{@render sheet.panel.content(screen.view)}</div>
  </TableDialog>
{/if}

<style>
  div {
    position: relative;
    height: min(100dvh - 90px, 560px);
    margin: 0 calc(-1 * var(--inset)) calc(-1 * var(--inset));
  }
</style>
