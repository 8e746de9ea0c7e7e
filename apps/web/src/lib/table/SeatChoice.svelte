<!-- @component A choice of one among some players. -->
<script lang="ts">
  import type { GameState, Seat } from '@freehold/engine';
  import PlayerName from '$lib/kit/PlayerName.svelte';

  interface Props {
    label: string;
    state: GameState;
    seats: readonly Seat[];
    value: Seat;
    onchange: (seat: Seat) => void;
  }

  let { label, state, seats, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="row" role="radiogroup" aria-labelledby={name}>
  <span class="eyebrow" id={name}>{label}</span>
  {#each seats.toSorted((a, b) => a - b) as seat (seat)}
    <label>
      <input class="covering" type="radio" {name} checked={seat === value} onchange={() => onchange(seat)} />
      <PlayerName player={state.players[seat]} {seat} />
    </label>
  {/each}
</div>

<style>
  div {
    gap: 6px;
  }
  span {
    min-width: 3.4em;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    max-width: 9.5em;
    min-height: calc(var(--control) - 6px);
    padding: 0 12px 0 6px;
    border: 1px solid var(--line);
    border-radius: 99px;
    font-size: 0.95rem;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
</style>
