<!-- @component What a host may change at any time: the clock, and the pace of computer players. -->
<script lang="ts">
  import { capitalized } from '@freehold/i18n';
  import { describeClock } from '@freehold/narration';
  import { CLOCKS, SPEEDS, type RoomSettings } from '@freehold/protocol';
  import Segmented from '$lib/kit/Segmented.svelte';

  let { settings, onchange }: { settings: RoomSettings; onchange: (change: Partial<RoomSettings>) => void } =
    $props();

  const clocks = $derived([...new Set([...CLOCKS, settings.clock])]);
</script>

<div class="stack">
  <Segmented
    label="Time for each decision"
    options={clocks.map((value) => ({ value, label: value === null ? 'Any' : describeClock(value) }))}
    value={settings.clock}
    onchange={(clock) => onchange({ clock })}
  />
  <Segmented
    label="Pace of computer players"
    options={SPEEDS.map((value) => ({ value, label: capitalized(value) }))}
    value={settings.speed}
    onchange={(speed) => onchange({ speed })}
  />
</div>
