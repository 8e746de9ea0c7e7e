<!-- @component A lobby's seats, which its host can fill with computer players, add to, take away and give handicaps. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { LEVEL_CAPTIONS, LEVELS } from '@freehold/narration';
  import { isHosting, type RoomView } from '@freehold/protocol';
  import { obstacleToAdding } from '@freehold/table';
  import Button from '$lib/kit/Button.svelte';
  import Tool from '$lib/kit/Tool.svelte';
  import AddSeat from '$lib/table/rules/AddSeat.svelte';
  import CashField from '$lib/table/rules/CashField.svelte';
  import SeatRow from './SeatRow.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit, room }: { visit: Visit; room: RoomView } = $props();

  const { client } = $derived(visit);
  const isHost = $derived(isHosting(room));
  const full = $derived(obstacleToAdding(room.rules, room.seats.length));

  const { startingCash } = $derived(room.options);
  let wantsHandicaps = $state(false);
  const hasHandicaps = $derived(wantsHandicaps || room.seats.some(({ cash }) => cash !== null));

  function setCash(seat: number, cash: number | null): void {
    void client.ask({ action: 'set-cash', seat, name: room.seats[seat].name, cash });
  }

  function toggleHandicaps(): void {
    wantsHandicaps = !hasHandicaps;
    for (const [seat, { cash }] of room.seats.entries()) if (cash !== null) setCash(seat, null);
  }

  /** A choice that the server refuses springs back. */
  async function fill(seat: number, choice: HTMLSelectElement): Promise<void> {
    const { name } = room.seats[seat];
    const reply = await client.ask({ action: 'set-seat', seat, name, bot: choice.value || null });
    if (!reply) choice.value = room.seats[seat]?.bot ?? '';
  }
</script>

<ol class="plain-list" aria-label={t`Seats`}>
  {#each room.seats as { name, bot, cash }, seat (seat)}
    {#snippet handicap()}
      <CashField
        name={name ?? ''}
        board={room}
        usual={startingCash ?? 0}
        {cash}
        lazy
        onchange={(sum) => setCash(seat, sum)}
      />
    {/snippet}
    <SeatRow {visit} {room} {seat} below={isHost && hasHandicaps && name !== null ? handicap : undefined}>
      {#if isHost && (name === null || bot !== null)}
        <select
          aria-label={t`Player of seat ${seat + 1}`}
          value={bot ?? ''}
          onchange={(event) => fill(seat, event.currentTarget)}
        >
          <option value="">{room.listed ? t`Anyone` : t`A friend`}</option>
          <optgroup label={t`Computer`}>
            {#each LEVELS as level (level)}<option value={level}>
                {LEVEL_CAPTIONS[level].label}
              </option>{/each}
          </optgroup>
        </select>
      {/if}
      {#if seat === room.you && !room.match}
        <Tool onclick={() => client.ask({ action: 'leave' })}>{t`Give up seat`}</Tool>
      {:else if isHost}
        <Button
          variant="quiet"
          icon="close"
          label={t`Remove seat ${seat + 1}`}
          onclick={() => client.ask({ action: 'remove-seat', seat, name })}
        />
      {/if}
    </SeatRow>
  {/each}
</ol>
{#if isHost}
  <AddSeat
    person={t`Add a seat`}
    disabledBecause={full}
    handicaps={startingCash === undefined ? undefined : { shown: hasHandicaps, toggle: toggleHandicaps }}
    onadd={(bot) => client.ask({ action: 'add-seat', bot })}
  />
{/if}
