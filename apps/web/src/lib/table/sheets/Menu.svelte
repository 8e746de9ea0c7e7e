<!-- @component The table's menu: its own entries, then the page's. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Button from '$lib/kit/Button.svelte';
  import type { MenuItem } from '../extensions.ts';
  import { useScreen, type Sheet } from '../screen.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  const screen = useScreen();
  const { view, ownSeats, state } = $derived(screen);

  const opening = (sheet: Sheet) => () => screen.open(sheet);
  /** A tall decision on a phone can cover the buttons that open these. */
  const panels = $derived(screen.docked ? (screen.extensions.panels ?? []) : []);
  const own: (MenuItem | false)[] = $derived([
    ...panels.map((panel) => ({
      label: panel.label,
      icon: panel.icon,
      onselect: opening({ kind: 'panel', panel }),
    })),
    { label: t`How to play`, icon: 'book', key: 'G', onselect: opening({ kind: 'rules' }) },
    { label: t`Settings`, icon: 'settings', key: 'S', onselect: opening({ kind: 'settings' }) },
    { label: t`List the squares`, icon: 'list', key: 'L', onselect: opening({ kind: 'squares' }) },
    { label: t`Keys`, icon: 'keyboard', key: '?', onselect: opening({ kind: 'keys' }) },
    view.features.manage &&
      !state.result && {
        label: view.timer ? t`Change the time left` : t`Finish on time`,
        icon: 'clock',
        onselect: opening({ kind: 'timer' }),
      },
    view.features.manage &&
      !state.result && {
        label: t`Finish in a few rounds`,
        icon: 'last',
        onselect: opening({ kind: 'limit' }),
      },
    ownSeats.length > 0 && {
      label: state.rules.money ? t`Stop or resign` : t`Stop the game`,
      icon: 'flag',
      onselect: opening({ kind: 'player', seat: ownSeats[0] }),
    },
  ]);
</script>

{#snippet entry({ label, icon, href, key }: MenuItem, onclick?: () => void)}
  <li><Button variant="quiet" wide {icon} {href} shortcut={key?.toUpperCase()} {onclick}>{label}</Button></li>
{/snippet}

<TableDialog title={t`Menu`} size="small">
  <ul class="plain-list">
    {#each own.filter((item) => item !== false) as item (item.label)}{@render entry(
        item,
        item.onselect,
      )}{/each}
  </ul>
  {#if screen.extensions.menu?.length}
    <ul class="plain-list">
      {#each screen.extensions.menu as item (item.label)}
        {@render entry(item, () => {
          screen.close();
          item.onselect?.();
        })}
      {/each}
    </ul>
  {/if}
</TableDialog>

<style>
  ul {
    margin-inline: calc(-1 * var(--space-3));
  }
  ul + ul {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  li :global(.text) {
    flex: 1;
    padding-left: var(--space-1);
    text-align: start;
  }
</style>
