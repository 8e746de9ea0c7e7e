<!-- @component What a host may change at any time: the clock, and the pace of computer players. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeClock } from '@freehold/narration';
  import { CLOCKS, type RoomSettings } from '@freehold/protocol';
  import { SPEED_CHOICES } from '@freehold/views';
  import Segmented from '$lib/kit/Segmented.svelte';

  let { settings, onchange }: { settings: RoomSettings; onchange: (change: Partial<RoomSettings>) => void } =
    $props();

  const clocks = $derived([...new Set([...CLOCKS, settings.clock])]);
</script>

<div class="stack">
  <Segmented
    label={t`Time for each decision`}
    options={clocks.map((value) => ({ value, label: value === null ? t`Any` : describeClock(value) }))}
    value={settings.clock}
    onchange={(clock) => onchange({ clock })}
  />
  <Segmented
    label={t`Pace of computer players`}
    options={SPEED_CHOICES}
    value={settings.speed}
    onchange={(speed) => onchange({ speed })}
  />
</div>
