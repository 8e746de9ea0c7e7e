<!-- @component The one decision now open: whose it is, what it is about, and its answers. -->
<script lang="ts">
  import { isOpenToAll } from '@freehold/engine';
  import { say, t, type Phrase } from '@freehold/i18n';
  import { describeWait, formatMoney, player } from '@freehold/narration';
  import { answerToOffer, decisionOf, mayManage, onlookingOf, ownDecision } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import { seatColor } from '$lib/kit/seat-colors.ts';
  import Sentence from '$lib/kit/Sentence.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import { keyFor } from '../keys.ts';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import Details from './Details.svelte';
  import Onlooking from './Onlooking.svelte';
  import Tip from './Tip.svelte';

  const screen = useScreen();
  const id = $props.id();
  const { view, state, animator } = $derived(screen);

  const decision = $derived(animator.inSuspense ? null : ownDecision(view));
  /** Another's plain roll or end is told as their turn, and no decision while the dice still roll. */
  const shown = $derived(
    decision ?? (animator.inSuspense || isOpenToAll(state.wait) ? null : decisionOf(state)),
  );
  const seat = $derived(
    shown?.seat ?? (animator.inSuspense || state.wait ? animator.state.turn.seat : state.result?.winners[0]),
  );
  const own = $derived(screen.ownSeats.at(0));
  /** Bids have their own panel, and trading its own button. */
  const answers = $derived(
    decision?.actions.filter(({ command }) => !['bid', 'offer'].includes(command.type)),
  );
  const raising = $derived(decision?.raising);
  const tools = $derived(shown?.tools ?? ['deeds', 'trade']);
  const answer = $derived(answerToOffer(view));
  const prompt = $derived.by((): Phrase => {
    const mover = player(state, animator.state.turn.seat);
    if (!animator.inSuspense && (view.peopleAreOut || state.result))
      return onlookingOf(view).notice ?? describeWait(state);
    return shown?.headline ?? (screen.paused ? say`Paused in ${mover}’s turn` : say`${mover}’s turn`);
  });

  /** A button that has gone takes the focus with it, and a keyboard would have to start again from the top. */
  function keepFocus(section: HTMLElement): void {
    if (answers && !screen.sheet && document.activeElement === document.body)
      section.focus({ preventScroll: true });
  }

  /** Taking away a button that has the focus lays the page out in the middle of a step, so a clicked one gives it up. */
  function takeFocus({ detail, target, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    if (detail > 0 && (target as Element).closest('[data-command]:not([aria-disabled])'))
      currentTarget.focus({ preventScroll: true });
  }
</script>

<section
  class={['card column', { docked: screen.docked }]}
  aria-label={t`Decision`}
  data-decision
  aria-describedby={id}
  tabindex="-1"
  style:--seat={seat === undefined ? null : seatColor(seat)}
  onclickcapture={takeFocus}
  {@attach keepFocus}
>
  <header class="line">
    {#if seat !== undefined && !view.peopleAreOut}<Piece
        player={state.players[seat]}
        {seat}
        size="1.7em"
      />{/if}
    <h2 {id}><Sentence phrase={prompt} cast={state} /></h2>
    {#if decision?.details?.kind === 'auction'}<p class="muted figure fine">
        {t`Cash ${formatMoney(state, state.players[decision.seat].cash)}`}
      </p>{/if}
  </header>
  {#if decision && view.features.shortcuts}<Tip />{/if}
  {#if answer}<p class="fine" role="status"><Sentence phrase={answer} cast={state} /></p>{/if}
  {#if shown && !view.peopleAreOut}
    <div class="details"><Details decision={shown} isOwn={decision !== null} /></div>
  {/if}
  {#if screen.failure && !screen.sheet}<Notice tone="danger">{screen.failure}</Notice>{/if}
  <div class="buttons">
    <div class="answers">
      {#if raising}<Button
          variant="primary"
          data-command="raise"
          onclick={() => screen.send(...raising.plan.commands)}
        >
          {raising.label}
        </Button>{/if}
      {#each answers ?? [] as action (action.command.type)}
        {const obvious = $derived(action === decision?.obvious)}
        <ActionButton
          {action}
          {obvious}
          icon={action.command.type === 'roll' ? 'dice' : undefined}
          shortcut={obvious ? 'Enter' : keyFor(action.command.type)}
        />
      {:else}
        {#if !decision}<Onlooking />{/if}
      {/each}
    </div>
    {#if own !== undefined && (mayManage(state, own) || state.rules.trading) && tools.includes('deeds')}
      <div class="tools">
        {#if mayManage(state, own)}
          <Tool icon="home" onclick={() => screen.open({ kind: 'property', seat: own })}>
            {state.rules.raisingMoney ? t`Manage deeds` : t`Build`}
          </Tool>
        {/if}
        {#if state.rules.trading && tools.includes('trade')}
          <Tool icon="trade" data-command="offer" onclick={() => screen.trade(own)}>{t`Trade`}</Tool>
        {/if}
      </div>
    {/if}
  </div>
  {#if decision}
    {@render screen.extensions.decisionExtra?.(view)}
    <div class="rule">
      <Tool
        icon="help"
        label={t`The rule for this`}
        onclick={() => screen.open({ kind: 'rules', isForDecision: true })}
      />
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    gap: var(--gap);
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    border: 0;
    box-shadow:
      inset 0 4px 0 var(--seat, var(--brass-bright)),
      var(--shadow-3);
    --gap: 10px;
  }
  header {
    gap: 0.55em;
    padding-top: var(--space-1);
    padding-inline-end: 22px;
    font-size: 1.15rem;
  }
  .rule {
    position: absolute;
    top: 14px;
    right: 6px;
  }
  .docked .rule {
    top: 3px;
    right: 0;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: inherit;
    font-weight: 500;
    line-height: 1.25;
  }
  /* Terms never scroll by themselves, so the buttons come into view only after all that they agree to. */
  .details {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .details:has(:global(form)) {
    flex: 0 1 auto;
    min-height: 48px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .details:not(:has(> :global(*))) {
    display: none;
  }
  .buttons,
  .answers,
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .answers {
    flex: 1 1 100%;
    --control: 46px;
  }
  .answers:not(:has(:global(*))) {
    display: none;
  }
  .answers > :global(*) {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }
  .tools {
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
  }
  section:has(:global(form)) .answers {
    flex-basis: 40%;
    --control: inherit;
  }
  .docked {
    padding: var(--space-2) 10px 6px;
    box-shadow:
      inset 0 3px 0 var(--seat, var(--brass-bright)),
      0 0 0 1px var(--line),
      var(--shadow-2);
    --gap: 6px;
  }
  .docked header {
    padding-top: 0;
    padding-inline-end: 26px;
    font-size: 0.95rem;
  }
</style>
