<!-- @component The sign of a mark's kind, in its player's colour. -->
<script lang="ts">
  import type { Mark } from '@freehold/replay';
  import Icon from '$lib/kit/Icon.svelte';
  import type { IconName } from '$lib/kit/icons.ts';
  import { seatColor, seatInk } from '$lib/kit/seat-colors.ts';

  let { mark }: { mark: Mark } = $props();

  const ICONS: Record<Mark['kind'], IconName> = { trade: 'trade', group: 'home', bankruptcy: 'flag' };
</script>

<span class={['centred', mark.kind]} style:--seat={seatInk(mark.seat)} style:--fill={seatColor(mark.seat)}>
  <Icon name={ICONS[mark.kind]} size={15} />
</span>

<style>
  span {
    flex: none;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--seat) 14%, transparent);
    color: var(--seat);
  }
  .bankruptcy {
    background: var(--fill);
    color: white;
  }
</style>
