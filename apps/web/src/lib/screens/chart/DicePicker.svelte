<!-- @component Chooses the face of each die. -->
<script lang="ts">
  import type { Roll } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import Dice from '$lib/table/board/Dice.svelte';

  let { roll = $bindable(), sides }: { roll: Roll; sides: number } = $props();

  const id = $props.id();
  const faces = $derived(Array.from({ length: sides }, (_, place) => place + 1));
</script>

{#each roll as chosen, die (die)}
  <fieldset aria-label={t`Die ${die + 1}`}>
    {#each faces as face (face)}
      <label class="centred">
        <input
          class="covering"
          type="radio"
          name="{id}-{die}"
          aria-label={String(face)}
          checked={face === chosen}
          onchange={() => (roll = roll.with(die, face))}
        />
        <span aria-hidden="true"><Dice roll={[face]} {sides} /></span>
      </label>
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    --die: 28px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(38px, 15%), 1fr));
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--pine);
  }
  label {
    position: relative;
    height: 36px;
    border-radius: 8px;
  }
  label:has(:checked) {
    background: var(--brass-bright);
  }
  span {
    display: flex;
    pointer-events: none;
  }
  :not(:checked) + span {
    opacity: 0.55;
  }
  :not(:checked):hover + span {
    opacity: 0.85;
  }
</style>
