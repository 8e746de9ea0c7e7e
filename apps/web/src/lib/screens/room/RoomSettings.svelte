<!-- @component What a host may change: the clock, the pace of computer players, and who is kept out. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeClock } from '@freehold/narration';
  import { CLOCKS, type RoomView } from '@freehold/protocol';
  import type { RoomClient } from '@freehold/table/remote';
  import { hasFullPowers, SPEED_CHOICES } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Switch from '$lib/kit/Switch.svelte';

  let { client, room }: { client: RoomClient; room: RoomView } = $props();

  const clocks = $derived([...new Set([...CLOCKS, room.clock])]);
</script>

<div class="stack">
  {#if hasFullPowers(room)}
    <Segmented
      label={t`Time for each decision`}
      options={clocks.map((value) => ({ value, label: value === null ? t`Any` : describeClock(value) }))}
      value={room.clock}
      onchange={(clock) => client.ask({ action: 'configure', clock })}
    />
  {/if}
  <Segmented
    label={t`Pace of computer players`}
    options={SPEED_CHOICES}
    value={room.speed}
    onchange={(speed) => client.ask({ action: 'configure', speed })}
  />
  {#if room.phase === 'lobby'}
    <Switch
      label={t`Lock the room`}
      hint={t`Nobody else can take a seat.`}
      checked={room.locked}
      onchange={(locked) => client.ask({ action: 'lock', locked })}
    />
  {/if}
  {#if room.keepsOut}
    <Button size="small" onclick={() => client.ask({ action: 'readmit' })}>
      {t`Let removed players back`}
    </Button>
  {/if}
</div>
