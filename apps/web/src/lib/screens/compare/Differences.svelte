<!-- @component Some measures under both sets of rules, each with its difference drawn as an interval about zero. -->
<script lang="ts">
  import { describeSettling, VERDICT_LABELS, type Row } from '@freehold/views/compare';

  let { rows, labels }: { rows: readonly Row[]; labels: readonly string[] } = $props();

  const along = (place: number): string => `${50 + place * 50}%`;
</script>

<ul class="plain-list">
  {#each rows as row (row.id)}
    {const { title, help, color, cells, change } = $derived(row)}
    <li data-measure={row.id} class={change?.verdict}>
      <div class="name">
        <b class="line">
          {#if color}<span class="color" style:background={color}></span>{/if}<bdi class="truncated">
            {title}
          </bdi>
        </b>
        {#if help}<span class="muted fine">{help}</span>{/if}
      </div>
      <div class="cells">
        {#each cells as cell, side (side)}
          <span class="figure" style:color="var(--side-{side})">
            <span class="visually-hidden">{labels[side]}</span>
            <b>{cell?.figure ?? '–'}</b>
            {#if cell}<small>±{cell.margin}</small>{/if}
          </span>
          {#if side === 0}<span class="muted" aria-hidden="true">→</span>{/if}
        {/each}
      </div>
      <div class="gauge" aria-hidden="true">
        {#if change}
          {const { mean, low, high } = $derived(change.place)}
          <span class="interval" style:left={along(low)} style:right={along(-high)}></span>
          <span class="mean" style:left={along(mean)}></span>
        {/if}
      </div>
      <div class="change fine">
        {#if change}
          <span class="figure"><b>{change.figure}</b> <span class="muted">({change.range})</span></span>
          {#if change.verdict}
            <span class={['tag', { good: change.verdict === 'different' }]}>
              {VERDICT_LABELS[change.verdict]}
            </span>
          {/if}
          {#if change.gamesToSettle}<small class="muted">{describeSettling(row)}</small>{/if}
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) 15rem minmax(0, 1fr) 16.5rem;
    align-items: center;
    gap: 2px var(--space-4);
    min-height: 58px;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .color {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.2);
  }
  .cells {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: baseline;
    gap: var(--space-2);
  }
  .cells > :first-child {
    text-align: end;
  }
  .gauge {
    position: relative;
    height: 26px;
    color: var(--line-strong);
    background:
      linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;
  }
  .different .gauge {
    color: var(--accent);
  }
  .gauge span {
    position: absolute;
    top: 50%;
    border-radius: 6px;
    background: currentColor;
    transition:
      left var(--calm),
      right var(--calm);
  }
  .interval {
    height: 6px;
    translate: 0 -50%;
    opacity: 0.55;
  }
  .mean {
    width: 4px;
    height: 14px;
    translate: -50% -50%;
  }
  .change {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }
  .change small {
    flex-basis: 100%;
    font-size: var(--text-xs);
  }
  @container (max-width: 860px) {
    li {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }
  @container (max-width: 540px) {
    li {
      grid-template-columns: minmax(0, 1fr);
      padding-block: var(--space-3);
    }
    .cells {
      margin-top: var(--space-1);
    }
    .change {
      justify-content: center;
      text-align: center;
    }
  }
</style>
