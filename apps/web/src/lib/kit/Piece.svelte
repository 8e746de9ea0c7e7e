<!-- @component A player's piece: its silhouette, or else their initial, on an enamel counter in the seat's colour. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { silhouetteOf } from './piece-art.ts';
  import { seatColor } from './seat-colors.ts';

  interface Props {
    player: { readonly name: string; readonly piece: string };
    seat: Seat;
    /** In pixels, or any CSS length. */
    size?: number | string;
    /** Draws the silhouette alone, in the colour of the text. */
    bare?: boolean;
  }

  let { player, seat, size = 28, bare = false }: Props = $props();

  const silhouette = $derived(silhouetteOf(player.piece));
  const initial = $derived([...player.name.trim()][0]?.toUpperCase() ?? '');
  const length = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<svg
  viewBox={bare ? '0 0 24 24' : '-6 -6 36 36'}
  style:width={length}
  style:height={length}
  aria-hidden="true"
>
  {#if !bare}
    <circle cx="12" cy="12" r="17" fill={seatColor(seat)} stroke="#fffaf0" stroke-width="2" />
    <path d="M-2 9a14.3 14.3 0 0 1 28 0C20 5 4 5-2 9z" fill="#fff" opacity="0.14" />
  {/if}
  <g fill={bare ? 'currentColor' : '#fffaf0'}>
    {#if silhouette}<path d={silhouette} fill-rule="evenodd" />{:else}<text x="12" y="19">
        {initial}
      </text>{/if}
  </g>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
  text {
    font: 700 20px var(--font-display);
    text-anchor: middle;
  }
</style>
