<!-- @component Chooses a rule set. -->
<script lang="ts">
  import { RULE_SET_NAMES, type RuleSetName } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { RULE_SET_CAPTIONS } from '@freehold/narration';
  import Choice from '$lib/kit/Choice.svelte';
  import ChoiceGroup from '$lib/kit/ChoiceGroup.svelte';

  let { rules = $bindable() }: { rules: RuleSetName } = $props();
  const group = $props.id();
</script>

<ChoiceGroup label={t`Rule set`} least={160}>
  {#each RULE_SET_NAMES as name (name)}
    <Choice
      {group}
      caption={RULE_SET_CAPTIONS[name]}
      checked={name === rules}
      onchange={() => (rules = name)}
    />
  {/each}
</ChoiceGroup>
