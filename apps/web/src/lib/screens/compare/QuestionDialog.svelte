<!-- @component Chooses two sets of rules, and the games that are to compare them. -->
<script lang="ts">
  import { RULE_SETS } from '@freehold/engine';
  import { formatNumber, t } from '@freehold/i18n';
  import { LEVEL_CAPTIONS, LEVELS } from '@freehold/narration';
  import { scaleWarning, withBoard } from '@freehold/views';
  import { describeSide, GAME_COUNTS, obstacleToAsking, SIDE_NAMES } from '@freehold/views/compare';
  import type { Question, Side } from '@freehold/views/compare';
  import { untrack } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import BoardPicker from '$lib/table/rules/BoardPicker.svelte';
  import HouseRules from '$lib/table/rules/HouseRules.svelte';
  import RuleSetPicker from '$lib/table/rules/RuleSetPicker.svelte';
  import Swatch from './Swatch.svelte';

  interface Props {
    question: Question;
    /** The side that is shown first. */
    opened: number;
    onask: (question: Question) => void;
    onclose: () => void;
  }

  let { question, opened, onask, onclose }: Props = $props();
  const id = $props.id();

  const { minPlayers, maxPlayers } = RULE_SETS.classic;
  const SEATS = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, more) => minPlayers + more);
  const PLAYERS = LEVELS.map((value) => ({ value, label: LEVEL_CAPTIONS[value].label }));
  const figures = (usual: readonly number[], own: number): { value: number; label: string }[] =>
    [...usual.filter((value) => value !== own), own]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: formatNumber(value) }));
  const COUNTS = untrack(() => figures(GAME_COUNTS, question.games));

  let draft = $state.raw(untrack(() => question));
  let place = $state(untrack(() => opened));
  const side = $derived(draft.sides[place]);
  const obstacle = $derived(obstacleToAsking(draft));
  const warning = $derived(scaleWarning(side));

  function change(changes: Partial<Side>): void {
    const changed = { ...side, ...changes };
    draft = { ...draft, sides: place === 0 ? [changed, draft.sides[1]] : [draft.sides[0], changed] };
  }

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    if (!obstacle) onask(draft);
  }
</script>

<Dialog title={t`Two sets of rules`} size="large" anchored {onclose}>
  <form {id} class="stack" onsubmit={ask}>
    <fieldset class="sides" aria-label={t`The rules to change`}>
      {#each draft.sides as one, at (at)}
        <label class="well column">
          <input
            class="covering"
            type="radio"
            name={id}
            checked={at === place}
            onchange={() => (place = at)}
          />
          <b class="line"><Swatch side={at} />{SIDE_NAMES[at]}</b>
          <span class="muted fine">{describeSide(one).join(' · ')}</span>
        </label>
      {/each}
    </fieldset>
    {#key place}
      <h3>{t`House rules`}</h3>
      <HouseRules
        rules={side.rules}
        board={side.board}
        bind:options={() => side.options, (options) => change({ options })}
      />
      {#if warning}<Notice>{warning.text}</Notice>{/if}
      <Segmented
        label={t`Players`}
        options={figures(SEATS, side.seats)}
        value={side.seats}
        onchange={(seats) => change({ seats })}
      />
      <h3>{t`Rules`}</h3>
      <RuleSetPicker bind:rules={() => side.rules, (rules) => change({ rules })} />
      <h3>{t`Board`}</h3>
      <BoardPicker
        bind:board={
          () => side.board,
          (board) => change({ board, options: withBoard({ ...side, players: [] }, board).options })
        }
      />
    {/key}
    <h3>{t`For both`}</h3>
    <Segmented
      label={t`Computer players`}
      options={PLAYERS}
      value={draft.level}
      onchange={(level) => (draft = { ...draft, level })}
    />
    <Segmented
      label={t`Games of each`}
      options={COUNTS}
      value={draft.games}
      onchange={(games) => (draft = { ...draft, games })}
    />
    <p class="muted fine">
      {t`More games give a sharper answer. Experts take some fifty times as long, and masters far longer.`}
    </p>
  </form>
  {#snippet footer()}
    {#if obstacle}<Notice tone="danger">{obstacle}</Notice>{/if}
    <Button type="submit" form={id} variant="primary" icon="graph" disabledBecause={obstacle}>
      {t`Compare them`}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  label {
    position: relative;
    border: 2px solid var(--line);
    overflow-wrap: anywhere;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  h3 {
    margin-top: var(--space-2);
  }
</style>
