<!-- @component What a trial found: the lengths of its games, and the groups from the strongest down. -->
<script lang="ts">
  import type { Trial } from '@freehold/analysis';
  import { createPosition, type Board, type SquareIndex } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import { reportOf } from '@freehold/views/editor';
  import Notice from '$lib/kit/Notice.svelte';
  import { Estimate } from '$lib/table/rules/estimate.svelte.ts';
  import GameLength from '$lib/table/rules/GameLength.svelte';

  let { board, trial, onopen }: { board: Board; trial: Trial; onopen: (square: SquareIndex) => void } =
    $props();

  const report = $derived(reportOf(board, trial));
  const { histogram, players } = $derived(trial);
  const people = $derived(Array.from({ length: players }, (_, seat) => t`Player ${seat + 1}`));
  const estimate = new Estimate(() => (report.warning ? null : createPosition({ board, players: people })));
  const tallest = $derived(Math.max(...histogram.map(({ games }) => games)));
</script>

<div class="stack">
  <h2>{report.headline}</h2>
  {#if histogram.length > 1}
    {const [from, to] = $derived([histogram[0].from, histogram[histogram.length - 1].to])}
    <figure role="img" aria-label={t`The games that ended took from ${from} to ${to} rounds.`}>
      {#each histogram as bin (bin.from)}
        <span class="bin" style:--share={bin.games / tallest} data-from={bin.from}></span>
      {/each}
    </figure>
  {/if}
  <p class="muted fine">{report.length}</p>
  <GameLength {estimate} minutes={null} note={t`That is with ${players} people at the table.`} />
  {#if report.warning}<Notice tone="danger">{report.warning}</Notice>{/if}
  <h2>{report.balance}</h2>
  {#if report.groups.length > 0}
    <p class="muted fine">{report.measure}</p>
    <ul class="plain-list">
      {#each report.groups as { group, verdict, label, payback, fortunes, strength } (group.id)}
        <li>
          <button class="list-row" onclick={() => onopen(group.squares[0])}>
            <span class="line">
              <b class="truncated"><bdi>{nameOf(group)}</bdi></b>
              {#if verdict !== 'fair'}<span class="pill figure {verdict}">{label}</span>{/if}
              <span class="figure payback">{payback}</span>
            </span>
            <span class="bar" style:width="{strength * 100}%" style:background={group.color}></span>
            <span class="muted fine">{fortunes}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  h2 {
    margin-top: var(--space-2);
    font-size: var(--text-lg);
  }

  figure {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 72px;
    margin-bottom: 14px;
  }

  .bin {
    position: relative;
    flex: 1;
    height: max(1px, var(--share) * 100%);
    border-radius: 3px 3px 0 0;
    background: var(--accent);
  }

  .bin::after {
    position: absolute;
    top: 100%;
    color: var(--ink-soft);
    font-size: 0.7rem;
    content: attr(data-from);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  .payback {
    margin-inline-start: auto;
  }

  .strong {
    background: var(--danger-soft);
  }

  .bar {
    min-width: 4px;
    height: 8px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.15);
  }
</style>
