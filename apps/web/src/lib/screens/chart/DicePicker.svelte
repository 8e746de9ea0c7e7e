<!-- @component Chooses the face of each die. -->
<script lang="ts">
  import { SPEED_FACES, type Roll, type Rules, type SpeedFace } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import { describeSpeedFace } from '@freehold/narration';
  import Dice from '$lib/table/board/Dice.svelte';

  interface Props {
    roll: Roll;
    speedDie: SpeedFace;
    rules: Rules;
  }

  let { roll = $bindable(), speedDie = $bindable(), rules }: Props = $props();
  const { sides } = $derived(rules);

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
{#if rules.speedDie}
  <fieldset aria-label={t`Speed die`}>
    {#each new Set(SPEED_FACES) as face (face)}
      <label class="centred">
        <input
          class="covering"
          type="radio"
          name="{id}-speed"
          aria-label={describeSpeedFace(face)}
          value={face}
          bind:group={speedDie}
        />
        <span aria-hidden="true"><Dice roll={[]} speedDie={face} /></span>
      </label>
    {/each}
  </fieldset>
{/if}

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
