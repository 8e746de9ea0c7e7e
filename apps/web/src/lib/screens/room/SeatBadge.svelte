<!-- @component Beside a player's name: their running clock, or that they are away or a program. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { counted, t } from '@freehold/i18n';
  import type { RoomStatus } from '@freehold/table/remote';
  import { CLOCK_TICK_MS, HURRY_SECONDS, secondsLeft } from '@freehold/views';
  import Icon from '$lib/kit/Icon.svelte';

  let { status, seat }: { status: RoomStatus; seat: Seat } = $props();

  let now = $state(Date.now());
  const deadline = $derived(status.deadline?.seat === seat ? status.deadline : null);
  const isAway = $derived(status.room?.seats[seat].bot === null && !status.room.seats[seat].connected);

  $effect(() => {
    if (!deadline) return;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), CLOCK_TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{#if deadline}
  {const seconds = $derived(secondsLeft(deadline, now))}
  <span class={['tag figure', { hurry: seconds <= HURRY_SECONDS }]} role="timer">
    <Icon name="clock" size={13} /><span aria-hidden="true">{seconds}</span>
    <span class="visually-hidden">{counted(seconds, '# second left', '# seconds left')}</span>
  </span>
{:else if isAway}
  <span class="tag away">{t`away`}</span>
{:else if status.room?.seats[seat].program}
  <span class="tag away">{t`program`}</span>
{/if}

<style>
  .tag {
    display: inline-flex;
    flex: none;
    align-items: center;
    align-self: center;
    gap: 3px;
    width: max-content;
    padding: 0 6px;
    border-radius: 99px;
    background: var(--brass-soft);
    color: var(--brass);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  .hurry {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .away {
    background: var(--hover);
    color: var(--ink-soft);
  }
</style>
