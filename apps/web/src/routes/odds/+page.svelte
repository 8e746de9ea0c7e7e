<script lang="ts">
  import {
    createPosition,
    initialState,
    type Board,
    type GameState,
    type Options,
    type RuleSetName,
  } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeMethod, jailName } from '@freehold/narration';
  import type { JailStay } from '@freehold/odds';
  import { OWN_BOARD } from '@freehold/table';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Page from '$lib/kit/Page.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import HeatMap from '$lib/screens/odds/HeatMap.svelte';
  import type { Asked, Reply } from '$lib/screens/odds/messages.ts';
  import workerUrl from '$lib/screens/odds/odds.worker.ts?worker&url';
  import Payback from '$lib/screens/odds/Payback.svelte';
  import BoardPicker from '$lib/table/rules/BoardPicker.svelte';
  import HouseRules from '$lib/table/rules/HouseRules.svelte';
  import RuleSetPicker from '$lib/table/rules/RuleSetPicker.svelte';
  import type { Snapshot } from './$types';

  const STAYS = [
    { value: 'short', label: t`Pay at once` },
    { value: 'long', label: t`Stay and roll` },
  ] as const;
  const UNITS = [
    { value: 'roll', label: t`Each roll` },
    { value: 'turn', label: t`Each turn` },
  ] as const;

  const description = t`Where pieces land in the long run, and what that makes each group worth.`;

  let rules: RuleSetName = $state('classic');
  let board: Board = $state.raw(OWN_BOARD);
  let options: Partial<Options> = $state.raw({});
  let jail: JailStay = $state('short');
  let per: 'roll' | 'turn' = $state('roll');
  /** The last answer, with what it is an answer to. It stays on the page while the next is worked out. */
  let shown: (Reply & { game: GameState; per: string }) | null = $state.raw(null);
  let status: 'working' | 'failed' | 'ready' = $state('working');

  const choices = $derived({ rules, board, options, jail, per });
  export const snapshot: Snapshot<typeof choices> = {
    capture: () => choices,
    restore: (kept) => ({ rules, board, options, jail, per } = kept),
  };

  const game = $derived(initialState(createPosition({ rules, board, options, players: ['A', 'B'] })));

  $effect(() => {
    const about = { game, per };
    const worker = new Worker(workerUrl, { type: 'module' });
    status = 'working';
    worker.onerror = () => (status = 'failed');
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      ([shown, status] = [{ ...data, ...about }, 'ready']);
    worker.postMessage({
      setting: { board: game.board, rules: game.rules },
      question: { jail, per },
    } satisfies Asked);
    return () => worker.terminate();
  });
</script>

<Page title={t`Odds`} {description}>
  <div class="odds" data-odds={status}>
    <header>
      <div>
        <div class="row" style:--gap="var(--space-1) var(--space-4)">
          <h1>{t`Odds`}</h1>
          <Button size="small" icon="chat" href={linkTo('/compare')}>{t`Settle an argument`}</Button>
        </div>
        <p class="muted">{description} {describeMethod(game)}</p>
      </div>
      <div class="row" style:--gap="var(--space-4)">
        {#if game.rules.bail && game.layout.jail !== null}
          <Segmented label={t`In ${jailName(game)}`} options={STAYS} bind:value={jail} />
        {/if}
        <Segmented label={t`Count the end of`} options={UNITS} bind:value={per} />
      </div>
    </header>
    {#if status === 'failed'}
      <div class="across">
        <Notice tone="danger">{t`The odds could not be worked out. Reload the page to try again.`}</Notice>
      </div>
    {/if}
    <section class="map" aria-label={t`Landing odds`} aria-busy={status === 'working'}>
      {#if shown}<HeatMap {...shown} />{:else}<p class="muted">{t`Working out the odds…`}</p>{/if}
    </section>
    <section class="card stack pays" aria-busy={status === 'working'}>
      {#if shown?.returns.length}
        <Payback board={shown.game.board} returns={shown.returns} />
      {:else if shown}
        <p class="muted">{t`Nothing is for sale in this game, so nothing pays back.`}</p>
      {/if}
    </section>
    <section class="stack">
      <h2>{t`Board`}</h2>
      <BoardPicker bind:board />
    </section>
    <section class="stack">
      <h2>{t`Rules`}</h2>
      <RuleSetPicker bind:rules />
      <HouseRules {rules} {board} bind:options only={['dice', 'sides', 'speedDie', 'housesPerHotel']} />
      <p class="muted">{t`Other house rules make no difference to these figures.`}</p>
    </section>
  </div>
</Page>

<style>
  .odds {
    display: grid;
    grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5) var(--space-6);
  }
  header,
  .across {
    grid-column: 1 / -1;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .map {
    aspect-ratio: 1;
  }
  .pays {
    padding: clamp(10px, 2vw, 20px);
  }
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity var(--calm) 300ms;
  }
  @media (max-width: 860px) {
    .odds {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
