<!-- @component A player's deeds as small cards, group by group, with a gap for each that they lack. -->
<script lang="ts">
  import { HOTEL, type GameState, type Seat } from '@freehold/engine';
  import { list, t, textOf } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import { groupsHeldBy } from '@freehold/views';

  let { state, seat }: { state: GameState; seat: Seat } = $props();

  const MOST_DEEDS_WITH_GAPS = 40;

  const showsGaps = $derived(state.rules.wholeGroups && state.layout.deeds.length <= MOST_DEEDS_WITH_GAPS);
  const held = $derived(groupsHeldBy(state, seat));
  const shares = $derived(
    held.map(({ group, squares }) => t`${nameOf(group)} ${squares.length} of ${group.squares.length}`),
  );
</script>

<span class="strip" role="img" aria-label={textOf(list(shares, 'unit')) || t`No deeds`}>
  {#each held as { group, whole, squares } (group.index)}
    <span class={['group', { whole }]} style:--group={group.color} title={nameOf(group)}>
      {#each showsGaps ? group.squares : squares as square (square)}
        {const own = $derived(state.owners[square] === seat)}
        {const level = $derived(own ? state.levels[square] : 0)}
        <span
          class={{ own, mortgaged: own && state.mortgaged[square] }}
          data-level={level === HOTEL ? t`H` : level || null}
        ></span>
      {/each}
    </span>
  {:else}
    <span class="none">{t`No deeds`}</span>
  {/each}
</span>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    gap: 4px calc(var(--deed, 11px) * 0.5);
    min-height: calc(var(--deed, 11px) * 1.5);
  }
  .group {
    display: flex;
    gap: 1px;
  }
  .whole {
    border-radius: 2px;
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 2.5px var(--brass-bright);
  }
  .group span {
    display: flex;
    align-items: end;
    width: var(--deed, 11px);
    height: calc(var(--deed, 11px) * 1.5);
    overflow: hidden;
    border-radius: 2px;
    background: var(--hover);
  }
  .group .own {
    background: var(--group);
    box-shadow: inset 0 0 0 1px light-dark(rgb(0 0 0 / 0.25), rgb(255 255 255 / 0.3));
  }
  .group .mortgaged {
    background: repeating-linear-gradient(-45deg, var(--group) 0 2px, var(--surface) 2px 4px);
  }
  [data-level]::after {
    flex: 1;
    background: rgb(20 20 20 / 0.8);
    color: #fff;
    font-size: calc(var(--deed, 11px) * 0.85);
    font-weight: 750;
    line-height: 1.1;
    text-align: center;
    content: attr(data-level);
  }
  .none {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
