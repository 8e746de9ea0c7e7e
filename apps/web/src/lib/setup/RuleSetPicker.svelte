<!-- @component Chooses a rule set. -->
<script lang="ts">
  import { RULE_SET_NAMES, type RuleSetName } from '@freehold/engine';
  import { RULE_SET_CAPTIONS } from '@freehold/narration';
  import Choice from './Choice.svelte';
  import ChoiceGroup from './ChoiceGroup.svelte';

  interface Props {
    rules: RuleSetName;
    among?: readonly RuleSetName[];
  }

  let { rules = $bindable(), among = RULE_SET_NAMES }: Props = $props();
  const group = $props.id();
</script>

<ChoiceGroup label="Rule set" least={160}>
  {#each among as name (name)}
    <Choice
      {group}
      caption={RULE_SET_CAPTIONS[name]}
      checked={name === rules}
      onchange={() => (rules = name)}
    />
  {/each}
</ChoiceGroup>
