<!-- @component The table screen of a game on this device, with what saving it adds. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeBoardName, RULE_SET_CAPTIONS } from '@freehold/narration';
  import { rematch, timedStart, type LocalTable } from '@freehold/table';
  import { untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import { downloadRecord } from '$lib/files/download.ts';
  import { startGame } from '$lib/files/saves/start-game.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import type { MenuItem } from '$lib/table/extensions.ts';
  import TableScreen from '$lib/table/TableScreen.svelte';
  import DecisionHelp from './help/DecisionHelp.svelte';
  import { Help } from './help/help.svelte.ts';
  import TradeHelp from './help/TradeHelp.svelte';
  import type { OpenGame } from './open-game.svelte.ts';

  let { game, table }: { game: OpenGame; table: LocalTable } = $props();

  let renaming = $state(false);
  let warnings = $state(page.state.warnings ?? []);

  const { position } = $derived(table.view().record.header);
  const title = $derived(
    game.name ?? `${RULE_SET_CAPTIONS[position.rules].label} · ${describeBoardName(position.board.name)}`,
  );

  /** The step of the last download, which needs no storage to be kept. */
  let downloaded = 0;

  function download(): void {
    downloaded = table.view().state.step;
    downloadRecord(table.view().record, game.name);
  }

  async function replay(panel?: string): Promise<void> {
    const { record, state } = table.view();
    const step = state.result || panel ? 0 : state.step;
    if (!game.storageFailure)
      return goto(linkTo(`/replay?save=${game.id}&step=${step}${panel ? `&panel=${panel}` : ''}`));
    const { goToReplay } = await import('$lib/files/go-to-replay.ts');
    await goToReplay(record, step, { title: game.name, panel });
  }

  const naming: MenuItem = { label: t`Name this game`, icon: 'edit', onselect: () => (renaming = true) };
  const help = new Help(untrack(() => table));
  const menu: MenuItem[] = $derived([
    ...help.menu,
    { label: t`Replay this game`, icon: 'eye', key: 'v', onselect: () => replay() },
    ...(game.storageFailure ? [] : [naming]),
    { label: t`Download the record`, icon: 'download', onselect: download },
    { label: t`New game`, icon: 'plus', href: linkTo('/new') },
  ]);

  beforeNavigate(({ willUnload, cancel }) => {
    const { step, result } = table.view().state;
    if (!game.storageFailure || result || step === downloaded) return;
    // When the page itself is to go, cancelling makes the browser ask.
    if (willUnload || !confirm(t`This game is not saved. Leave it anyway?`)) cancel();
  });
</script>

<svelte:head><title>{t`${title} · Freehold`}</title></svelte:head>

<TableScreen
  {table}
  {title}
  {menu}
  heat={help.heat}
  onrestart={() => startGame(rematch(table.view().record), null, [], timedStart(table.bookmark().minutes))}
>
  {#snippet banner()}
    {#if game.storageFailure}
      <Notice tone="danger">
        <p><b>{t`This game is not being saved.`}</b> {game.storageFailure}</p>
        <Button size="small" icon="download" onclick={download}>{t`Download the record`}</Button>
      </Notice>
    {/if}
    {#if warnings.length > 0}
      <Notice>
        <p>{warnings.join(' ')}</p>
        <Button size="small" onclick={() => (warnings = [])}>{t`Dismiss`}</Button>
      </Notice>
    {/if}
  {/snippet}
  {#snippet decisionExtra()}<DecisionHelp {help} />{/snippet}
  {#snippet tradeExtra(offer, view)}<TradeHelp {help} {offer} {view} />{/snippet}
  {#snippet finishActions()}
    {#if table.view().state.rules.money}<Button icon="graph" onclick={() => replay('review')}>
        {t`Review`}
      </Button>{/if}
    <Button icon="eye" onclick={() => replay()}>{t`Replay`}</Button>
    <Button icon="download" onclick={download}>{t`Download`}</Button>
  {/snippet}
</TableScreen>

{#if renaming}
  {#await import('$lib/files/saves/RenameDialog.svelte') then { default: RenameDialog }}
    <RenameDialog id={game.id} name={game.name} onclose={() => (renaming = false)} />
  {/await}
{/if}

<style>
  p {
    margin-bottom: var(--space-1);
  }
</style>
