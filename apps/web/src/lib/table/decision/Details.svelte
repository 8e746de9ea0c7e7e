<!-- @component What lies between a decision's prompt and its buttons. Onlookers are spared what only its player needs. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { nameOf } from '@freehold/narration';
  import { describeRaising, type Decision } from '@freehold/views';
  import Sentence from '$lib/kit/Sentence.svelte';
  import DeedName from '../DeedName.svelte';
  import Figures from '../Figures.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import Bidding from './Bidding.svelte';
  import OfferTerms from './OfferTerms.svelte';
  import Routes from './Routes.svelte';

  let { decision, isOwn }: { decision: Decision; isOwn: boolean } = $props();
  const screen = useScreen();
  const { state } = $derived(screen);
  const { details, raising } = $derived(decision);
</script>

{#if details?.kind === 'auction'}
  <Bidding auction={details.auction} />
{:else if details?.kind === 'offer'}
  <OfferTerms offer={details.offer} />
{:else if details?.kind === 'debt'}
  <Figures
    {state}
    sums={[
      [t`Owed`, details.owed],
      [t`Cash`, details.cash],
      [t`Can raise`, details.canRaise],
    ]}
  />
  {#if isOwn && details.canRaise < details.owed}
    <p class="muted">
      {state.rules.mortgages
        ? t`Selling and mortgaging everything would not be enough.`
        : t`There is no way to raise enough.`}
      {#if state.rules.trading}{t`Only a trade could help.`}{/if}
    </p>
  {/if}
{:else if details?.kind === 'routes'}
  {#if isOwn}<Routes routes={details.routes} areFew={details.areFew} />{/if}
{:else if details?.kind === 'mortgages'}
  {#if isOwn}
    {#each details.lifts as action (action.command.square)}
      <div class="row transfer" role="group" aria-label={nameOf(state.board.squares[action.command.square])}>
        <DeedName {state} square={action.command.square} />
        <ActionButton size="small" {action} />
      </div>
    {/each}
    <p class="muted">{t`Keeping a mortgage costs its interest now, and again when it is lifted.`}</p>
  {/if}
{:else}{details satisfies null}{/if}
{#if isOwn && raising}<p class="raising">
    <Sentence phrase={describeRaising(state, raising.plan)} cast={state} />
  </p>{/if}

<style>
  p {
    font-size: var(--text-sm);
  }
  .transfer {
    justify-content: space-between;
  }
  .raising {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.9rem;
  }
</style>
