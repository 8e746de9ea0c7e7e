<!-- @component Each payment as a banknote that flies from the payer's cash to the payee's. The bank is in the centre. -->
<script lang="ts">
  import type { Party } from '@freehold/engine';
  import { shortMoney } from '@freehold/narration';
  import { onMount } from 'svelte';
  import { useScreen } from '../screen.svelte.ts';

  interface Flight {
    readonly amount: string;
    readonly from: string;
    readonly to: string;
    readonly duration: number;
  }

  /** A note flies on while the next facts are shown, so that it can be read. */
  const LINGER = 3.2;

  const screen = useScreen();
  let flights: readonly Flight[] = $state.raw([]);

  function placeOf(party: Party): string | null {
    const purse = document.querySelector(`[data-purse="${typeof party === 'number' ? party : 'bank'}"]`);
    const box = purse?.getBoundingClientRect();
    return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
  }

  onMount(() =>
    screen.animator.watch((fact, duration) => {
      if (fact.type !== 'paid' || fact.amount === 0 || duration === 0 || screen.sheet) return;
      const [from, to] = [placeOf(fact.from), placeOf(fact.to)];
      const amount = shortMoney(screen.state, fact.amount);
      if (from && to) flights = [...flights, { amount, from, to, duration: duration * LINGER }];
    }),
  );

  function land(flight: Flight): void {
    flights = flights.filter((other) => other !== flight);
  }
</script>

<div class="over-window" aria-hidden="true">
  {#each flights as flight (flight)}
    <span
      class="figure"
      data-payment
      style:--from={flight.from}
      style:--to={flight.to}
      style:animation-duration="{flight.duration}ms"
      onanimationend={() => land(flight)}
    >
      <b>{flight.amount}</b>
    </span>
  {/each}
</div>

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;
    opacity: 0;
    animation: fly ease-in-out;
  }
  b {
    padding: 5px 14px;
    border-radius: 4px;
    outline: 1px solid #2f6b45;
    outline-offset: -4px;
    background: #d9edc9;
    color: #17452b;
    font: 700 1.05rem var(--font-display);
    box-shadow: 0 4px 10px rgb(0 0 0 / 0.35);
  }
  @keyframes fly {
    from {
      translate: var(--from);
      scale: 0.5;
    }
    18% {
      opacity: 1;
      translate: var(--from);
      scale: 1.1;
      rotate: -7deg;
    }
    80% {
      opacity: 1;
      translate: var(--to);
      scale: 1.1;
      rotate: 4deg;
    }
    to {
      translate: var(--to);
      scale: 0.5;
    }
  }
</style>
