<!-- @component The presets and every option of a rule set, explained. In a form, a bad figure keeps it from being sent. -->
<script lang="ts">
  import {
    OPTIONS,
    optionsOn,
    type Board,
    type OptionName,
    type Options,
    type RuleSetName,
  } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { optionCaption, presetCaption } from '@freehold/narration';
  import { conflictAmong } from '@freehold/table';
  import {
    changedOptions,
    hasPreset,
    optionGroupsOf,
    presetsOf,
    withOptions,
    withPreset,
  } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Switch from '$lib/kit/Switch.svelte';
  import OptionField from './OptionField.svelte';

  interface Props {
    rules: RuleSetName;
    /** Its own options stand wherever none is chosen. */
    board: Board;
    /** It may keep options of other rule sets, which `createPosition` and `optionsOn` leave out. */
    options: Partial<Options>;
    /** Shows these options alone, and no presets. */
    only?: readonly OptionName[];
  }

  let { rules, board, options = $bindable(), only }: Props = $props();

  const values = $derived(optionsOn(board, rules, options) as Options);
  const isShown = (name: OptionName): boolean => only?.includes(name) ?? true;
  const groups = $derived(
    optionGroupsOf(rules)
      .map(({ title, names }) => ({ title, names: names.filter(isShown) }))
      .filter(({ names }) => names.length > 0),
  );
  const changed = $derived(changedOptions({ rules, board, options }).filter(isShown));
  const hasOwn = $derived(changedOptions({ rules, board: {}, options: values }).some(isShown));
  const presets = $derived(only ? [] : presetsOf(rules));
  const conflict = $derived(conflictAmong(rules, values));

  function set(name: OptionName, value: unknown): void {
    options = withOptions({ rules, board, options }, { [name]: value });
  }
</script>

<div class="stack">
  {#if presets.length > 0}
    <ChoiceGroup label={t`Presets`}>
      {#each presets as preset (preset)}
        <Choice
          caption={presetCaption({ board }, preset)}
          checked={hasPreset({ rules, board, options }, preset)}
          onchange={(on) => (options = withPreset({ board, options }, preset, on))}
        />
      {/each}
    </ChoiceGroup>
  {/if}
  <details
    oninvalidcapture={(event) => (event.currentTarget.open = true)}
    {@attach (details) => void (details.open ||= conflict !== null)}
  >
    <summary class="line">
      {t`Every house rule`}
      <span class="muted fine">
        {changed.length > 0 ? t`${changed.length} changed` : hasOwn ? t`The board's own` : t`All standard`}
      </span>
      <Icon name="down" />
    </summary>
    {#each groups as { title, names } (title)}
      {#if groups.length > 1}<h3 class="eyebrow">{title}</h3>{/if}
      <ul class="plain-list">
        {#each names as name (name)}
          {const { label, help } = $derived(optionCaption({ board }, name))}
          <li class={{ changed: changed.includes(name) }}>
            {#if OPTIONS[name].kind === 'switch'}
              <Switch {label} hint={help} bind:checked={() => values[name] === true, (on) => set(name, on)} />
            {:else}
              <OptionField
                {name}
                {rules}
                {board}
                value={values[name]}
                onchange={(value) => set(name, value)}
              />
            {/if}
            {#if conflict?.name === name}<p class="conflict fine">{conflict.message}</p>{/if}
          </li>
        {/each}
      </ul>
    {/each}
    <footer>
      <Button
        size="small"
        icon="undo"
        disabledBecause={changed.length > 0 ? null : t`No house rule has been changed.`}
        onclick={() => (options = {})}
      >
        {board.options ? t`Back to the board's own rules` : t`Back to the standard rules`}
      </Button>
    </footer>
  </details>
</div>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
  }
  summary {
    padding: var(--space-3) 14px;
    border-radius: 12px;
    font-weight: 700;
    cursor: pointer;
  }
  [open] summary :global(svg) {
    rotate: 180deg;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .muted {
    margin-inline-start: auto;
    font-weight: 400;
  }
  h3 {
    padding: var(--space-2) 14px;
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }

  li,
  footer {
    padding: 10px 14px;
    border-top: 1px solid var(--line);
  }

  .changed {
    box-shadow: inset 3px 0 0 var(--accent);
  }

  .conflict {
    margin-top: var(--space-1);
    color: var(--danger);
    font-weight: 600;
  }
</style>
