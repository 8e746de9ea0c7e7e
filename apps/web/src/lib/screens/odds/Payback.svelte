<!-- @component What each group earns at each level, or how soon that repays its cost. The better, the deeper the tint. -->
<script lang="ts">
  import type { Board } from '@freehold/engine';
  import { formatNumber, t } from '@freehold/i18n';
  import { describeStage, formatMoney, nameOf, shortMoney } from '@freehold/narration';
  import type { GroupReturns, Return } from '@freehold/odds';
  import Segmented from '$lib/kit/Segmented.svelte';

  let { board, returns }: { board: Board; returns: readonly GroupReturns[] } = $props();

  const FIGURES = {
    payback: {
      label: t`Payback`,
      note: t`Rivals' turns until rent has repaid the deeds and buildings. Fewer is better.`,
      text: ({ payback }: Return) => (payback < Infinity ? formatNumber(payback) : t`never`),
      merit: ({ payback }: Return) => 1 / payback,
    },
    rent: {
      label: t`Rent`,
      note: t`What the group can expect from one rival's turn.`,
      text: ({ rent }: Return) =>
        rent < 100 ? formatMoney({ board }, rent, rent < 1 ? 2 : 1) : shortMoney({ board }, rent),
      merit: ({ rent }: Return) => rent,
    },
    cost: {
      label: t`Cost`,
      note: t`The deeds at list price, with their buildings.`,
      text: ({ cost }: Return) => shortMoney({ board }, cost),
      merit: () => 0,
    },
  };
  const options = Object.entries(FIGURES).map(([value, { label }]) => ({
    value: value as keyof typeof FIGURES,
    label,
  }));

  let shown: keyof typeof FIGURES = $state('payback');
  const { note, text, merit } = $derived(FIGURES[shown]);
  const best = $derived(Math.max(...returns.flatMap(({ stages }) => stages.map(merit))));
  const tables = $derived(
    [true, false]
      .map((areStreets) => returns.filter(({ group }) => (group.kind === 'street') === areStreets))
      .filter((groups) => groups.length > 0),
  );
</script>

<header class="row">
  <h2>{t`What pays`}</h2>
  <Segmented label={t`Figure`} hideLabel {options} bind:value={shown} />
</header>
<p class="muted fine">{note}</p>
{#each tables as groups (groups[0].group.kind)}
  {const longest = $derived(groups.reduce((a, b) => (b.stages.length > a.stages.length ? b : a)))}
  {const title = $derived(longest.group.kind === 'street' ? t`Whole group` : t`Other deeds`)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div role="region" aria-label={title} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {#each longest.stages.keys() as stage (stage)}<th scope="col">
              {describeStage(longest, stage)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each groups as { group, stages } (group.id)}
          <tr>
            <th scope="row" style:--group={group.color}><bdi>{nameOf(group)}</bdi></th>
            {#each stages as stage, place (place)}
              <td class="figure" style:--merit={(merit(stage) / best || 0) ** 2}>{text(stage)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/each}

<style>
  header {
    justify-content: space-between;
    gap: var(--space-2);
  }
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    min-width: 300px;
    border-spacing: 2px;
    font-size: clamp(var(--text-xs), 3.2vw, var(--text-sm));
  }
  thead th {
    color: var(--ink-soft);
    font-size: min(var(--text-xs), 2.5vw);
    font-weight: 600;
    line-height: 1.15;
    vertical-align: bottom;
  }
  th:first-child {
    width: 24%;
    text-align: start;
  }
  tbody th {
    padding-inline: 6px;
    border-inline-start: 6px solid var(--group);
    border-radius: 3px;
  }
  td {
    padding: 6px 3px;
    border-radius: var(--radius-sm);
    background: color-mix(in oklab, light-dark(#6cc79a, #1c6b4a) calc(var(--merit) * 100%), var(--sunken));
    text-align: center;
  }
</style>
