<!-- @component The end of a game: who won, the standings, net worth over time, some telling figures, and a rematch. -->
<script lang="ts">
  import type { Result } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeWinners, END_REASONS } from '@freehold/narration';
  import { highlightsOf, worthOverTime } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { seatColor } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import TableDialog from '../sheets/TableDialog.svelte';
  import WorthGraph from '../WorthGraph.svelte';
  import Confetti from './Confetti.svelte';
  import Standings from './Standings.svelte';

  let { result }: { result: Result } = $props();

  const screen = useScreen();
  const { state, record } = $derived(screen.view);
  const { onrestart, finishActions } = $derived(screen.extensions);
</script>

<TableDialog title={t`The game is over`} size="large">
  <div class="stack" style:--gap="var(--space-4)">
    <div class="podium row">
      {#if result.winners.length > 0}
        <Confetti colors={['#e8b650', '#fdf8ea', '#7fd1b0', ...result.winners.map(seatColor)]} />
        <div class="winners row">
          {#each result.winners as seat (seat)}
            <span>
              <svg viewBox="0 0 24 14" aria-hidden="true">
                <path d="M3 13L1 3l6.5 4L12 0l4.5 7L23 3l-2 10z" />
              </svg>
              <Piece player={state.players[seat]} {seat} size={result.winners.length > 2 ? 40 : 64} />
            </span>
          {/each}
        </div>
      {/if}
      <div class="words">
        <h3><Sentence phrase={describeWinners(state, result)} /></h3>
        <p>{END_REASONS[result.reason]}</p>
      </div>
    </div>
    {#if state.rules.money}
      <div class="results">
        <Standings {record} {state} />
        <div class="graph"><WorthGraph points={worthOverTime(record)} cast={state} /></div>
      </div>
    {/if}
    <dl>
      {#each highlightsOf(record, state) as { label, value } (label)}
        <div>
          <dt class="eyebrow">{label}</dt>
          <dd><Sentence phrase={value} cast={state} /></dd>
        </div>
      {/each}
    </dl>
  </div>
  {#snippet footer()}
    {@render finishActions?.()}
    <Button onclick={() => screen.close()}>{t`See the board`}</Button>
    {#if onrestart}<Button variant="primary" icon="again" onclick={onrestart}>{t`Rematch`}</Button>{/if}
  {/snippet}
</TableDialog>

<style>
  .podium,
  .winners {
    justify-content: center;
    gap: var(--space-1) var(--space-4);
  }
  .podium {
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background:
      repeating-conic-gradient(at 50% 130%, rgb(255 255 255 / 0.05) 0 5deg, transparent 0 10deg),
      radial-gradient(ellipse at 50% 100%, var(--pine), var(--pine-deep)) var(--pine-deep);
    color: var(--on-pine);
    text-align: center;
  }
  .winners span {
    display: grid;
    justify-items: center;
    animation: crown 700ms var(--spring);
  }
  svg {
    width: 32px;
    fill: var(--brass-bright);
  }
  .words {
    min-width: 0;
  }
  h3 {
    font-size: clamp(1.5rem, 5vw, 2.25rem);
  }
  h3 :global(bdi) {
    color: var(--brass-bright) !important;
  }
  .results {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: var(--space-4);
  }
  .graph {
    min-height: 190px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(140px, 30%, 240px), 1fr));
    gap: var(--space-2);
    font-size: 0.95rem;
  }
  dl div {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  @keyframes crown {
    from {
      scale: 0.3;
      rotate: -20deg;
    }
  }
  @media (max-height: 480px) {
    .podium {
      padding: var(--space-1);
    }
  }
</style>
