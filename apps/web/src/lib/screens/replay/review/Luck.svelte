<!-- @component For each player, where the change in their chance came from, and their rolls against expectation. -->
<script lang="ts">
  import type { Review } from '@freehold/analysis';
  import type { Position } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeRolls, formatChance, formatPoints, ROLL_HEADINGS } from '@freehold/narration';
  import PlayerName from '$lib/kit/PlayerName.svelte';

  let { cast, review }: { cast: Position; review: Review } = $props();

  const CAUSES = [
    ['luck', t`Dice and cards`],
    ['own', t`Own decisions`],
    ['rivals', t`Rivals' decisions`],
  ] as const;
  const { swings, rolls, chances } = $derived(review);
  const most = $derived(Math.max(0.1, ...swings.flatMap((swing) => Object.values(swing).map(Math.abs))));
</script>

{#each swings as swing, seat (seat)}
  <article>
    <h3>
      <PlayerName player={cast.players[seat]} {seat} />
      <span class="muted figure">
        {t`${formatChance(chances[0][seat])} to ${formatChance(chances[chances.length - 1][seat])}`}
      </span>
    </h3>
    <dl class="swing">
      {#each CAUSES as [cause, label] (cause)}
        <dt>{label}</dt>
        <dd>
          <span class="track">
            <i class={{ loss: swing[cause] < 0 }} style:width="{(50 * Math.abs(swing[cause])) / most}%"></i>
          </span>
          <b class="figure">{formatPoints(swing[cause])}</b>
        </dd>
      {/each}
    </dl>
    <dl class="rolls">
      {#each rolls[seat] ? describeRolls(cast, rolls[seat]) : [] as { actual, expected }, place (place)}
        <div>
          <dt class="muted">{ROLL_HEADINGS[place]}</dt>
          <dd><b>{actual}</b></dd>
          <dd class="muted">{t`expected ${expected}`}</dd>
        </div>
      {/each}
    </dl>
  </article>
{/each}

<style>
  article {
    display: grid;
    gap: 6px;
    padding: var(--space-2) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  h3 {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    min-width: 0;
    font: 700 var(--text-sm) / 1.4 var(--font-text);
  }
  .swing {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 var(--space-2);
  }
  .swing dd {
    display: grid;
    grid-template-columns: 1fr 2.6em;
    align-items: center;
    text-align: end;
  }
  .track {
    position: relative;
    height: 14px;
    background: linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat;
  }
  i {
    position: absolute;
    inset: 3px auto 3px 50%;
    border-radius: 0 4px 4px 0;
    background: var(--good);
  }
  .loss {
    inset: 3px 50% 3px auto;
    border-radius: 4px 0 0 4px;
    background: var(--danger);
  }
  .rolls {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding-top: 6px;
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }
</style>
