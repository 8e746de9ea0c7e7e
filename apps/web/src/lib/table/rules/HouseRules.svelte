<!-- @component The presets and every option of a rule set, explained. In a form, a bad figure keeps it from being sent. -->
<script lang="ts">
  import {
    optionNamesOf,
    OPTIONS,
    optionsFor,
    type Board,
    type OptionName,
    type Options,
    type RuleSetName,
  } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { OPTION_CAPTIONS, PRESET_CAPTIONS } from '@freehold/narration';
  import { hasPreset, presetsOf, withPreset } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Switch from '$lib/kit/Switch.svelte';
  import OptionField from './OptionField.svelte';

  interface Props {
    rules: RuleSetName;
    board: Pick<Board, 'currency'>;
    /** It may keep options of other rule sets, which `createPosition` and `optionsFor` leave out. */
    options: Partial<Options>;
    /** Shows these options alone, and no presets. */
    only?: readonly OptionName[];
  }

  let { rules, board, options = $bindable(), only }: Props = $props();

  const values = $derived(optionsFor(rules, options) as Options);
  const names = $derived(optionNamesOf(rules).filter((name) => only?.includes(name) ?? true));
  const switches = $derived(names.filter((name) => OPTIONS[name].kind === 'switch'));
  const figures = $derived(names.filter((name) => OPTIONS[name].kind !== 'switch'));
  const changed = $derived(names.filter((name) => values[name] !== OPTIONS[name].default).length);

  const presets = $derived(only ? [] : presetsOf(rules));

  function set(name: OptionName, value: unknown): void {
    options = { ...options, [name]: value };
  }
</script>

<div class="stack">
  {#if presets.length > 0}
    <ChoiceGroup label={t`Presets`}>
      {#each presets as preset (preset)}
        <Choice
          caption={PRESET_CAPTIONS[preset]}
          checked={hasPreset(options, preset)}
          onchange={(on) => (options = withPreset(options, preset, on))}
        />
      {/each}
    </ChoiceGroup>
  {/if}
  <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
    <summary class="line">
      {t`Every house rule`}
      <span class="muted fine">{changed > 0 ? t`${changed} changed` : t`All standard`}</span>
      <Icon name="down" />
    </summary>
    <ul class="plain-list">
      {#each switches as name (name)}
        {const { label, help } = $derived(OPTION_CAPTIONS[name])}
        <li>
          <Switch {label} hint={help} bind:checked={() => values[name] === true, (on) => set(name, on)} />
        </li>
      {/each}
      {#each figures as name (name)}
        <li>
          <OptionField
            {name}
            {rules}
            currency={board.currency}
            value={values[name]}
            onchange={(value) => set(name, value)}
          />
        </li>
      {/each}
      <li>
        <Button
          size="small"
          icon="undo"
          disabledBecause={changed > 0 ? null : t`No house rule has been changed.`}
          onclick={() => (options = {})}
        >
          {t`Back to the standard rules`}
        </Button>
      </li>
    </ul>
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
  li {
    margin-inline: 14px;
    padding-block: 10px;
    border-top: 1px solid var(--line);
  }
</style>
