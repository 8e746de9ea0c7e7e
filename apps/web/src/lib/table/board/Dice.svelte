<!-- @component A roll: pips on dice of up to six sides, and a number on a faceted die of more. `--die` is one's size. -->
<script lang="ts">
  import type { Roll, SpeedFace } from '@freehold/engine';
  import { list, t } from '@freehold/i18n';
  import { describeSpeedFace } from '@freehold/narration';

  interface Props {
    roll: Roll;
    speedDie?: SpeedFace;
    sides?: number;
    /** How long the dice tumble when they appear, in milliseconds. */
    tumble?: number;
  }

  let { roll, speedDie, sides = 6, tumble = 0 }: Props = $props();

  /** The pips of each face, as places on a grid of three by three. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const SOLIDS = [
    { upTo: 10, outline: 'M24 2l22 20v6L24 46 2 28v-6z', face: 'M24 2l14 27-14 9-14-9z' },
    {
      upTo: 12,
      outline: 'M24 2l13 4 8 11v14l-8 11-13 4-13-4-8-11V17l8-11z',
      face: 'M24 8l15.5 11.3-6 18.2h-19l-6-18.2z',
    },
    { upTo: Infinity, outline: 'M24 1l20 11.5v23L24 47 4 35.5v-23z', face: 'M24 4l19 31H5z' },
  ];
  const SIGNS = {
    bus: 'M13 14a4 4 0 0 1 4-4h14a4 4 0 0 1 4 4v18H13zM13 22h22M17 32v4M31 32v4M18 27h.1M30 27h.1',
    scout: 'M22 11a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM28.5 26.5L36 34M18 19a4.5 4.5 0 0 1 4-4',
  };
  const faces = $derived([...roll.map(String), ...(speedDie ? [describeSpeedFace(speedDie)] : [])]);
  const solid = $derived(sides > PIPS.length ? SOLIDS.find(({ upTo }) => sides <= upTo) : null);
</script>

<span class="dice" role="img" aria-label={t`Dice: ${list(faces)}`} style:--tumble="{tumble}ms">
  {#each roll as face, place (place)}
    <svg viewBox="0 0 48 48">
      {#if solid}
        <path d={solid.outline} fill="#e2d6ba" stroke="#e2d6ba" stroke-width="2" stroke-linejoin="round" />
        <path d={solid.face} fill="#fffcf3" />
        <text x="24" y="30.5">{face}</text>
      {:else}
        <rect x="2" y="4" width="44" height="43" rx="10" fill="#cfc2a2" />
        <rect x="2" y="1" width="44" height="43" rx="10" fill="#fffcf3" />
        {@render pips(face, face === 1 ? '#b8352a' : '#26231c')}
      {/if}
    </svg>
  {/each}
  {#if speedDie}
    <svg viewBox="0 0 48 48">
      <rect x="2" y="4" width="44" height="43" rx="10" fill="#82231b" />
      <rect x="2" y="1" width="44" height="43" rx="10" fill="#c23b2e" />
      {#if typeof speedDie === 'number'}{@render pips(speedDie, '#fffcf3')}{:else}<path
          class="sign"
          d={SIGNS[speedDie]}
        />{/if}
    </svg>
  {/if}
</span>

{#snippet pips(face: number, fill: string)}
  {#each PIPS[face - 1] as pip (pip)}
    <circle cx={13 + (pip % 3) * 11} cy={11.5 + Math.floor(pip / 3) * 11} r={face === 1 ? 5.5 : 4} {fill} />
  {/each}
{/snippet}

<style>
  .dice {
    display: inline-flex;
    gap: calc(var(--die, 48px) * 0.22);
  }
  svg {
    --spin: -1;
    width: var(--die, 48px);
    height: var(--die, 48px);
    filter: drop-shadow(0 2px 3px rgb(0 0 0 / 0.4));
    rotate: calc(var(--spin) * 5deg);
    animation: tumble var(--tumble) ease-out;
  }
  svg:nth-child(even) {
    --spin: 1.4;
  }
  .sign {
    fill: none;
    stroke: #fffcf3;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  text {
    fill: #26231c;
    font: 750 17px var(--font-text);
    text-anchor: middle;
  }
  @keyframes tumble {
    from {
      translate: calc(var(--spin) * 70%) -70%;
      rotate: calc(var(--spin) * 400deg);
      scale: 1.35;
    }
    55% {
      translate: calc(var(--spin) * -6%) 8%;
      scale: 0.94;
    }
    78% {
      translate: 0 -9%;
      scale: 1.04;
    }
  }
</style>
