<!-- @component The room round a game: who is in it, its links, the host's settings, and how to check the dice. -->
<script lang="ts">
  import { revealedSeedOf, verifyRecord, type GameRecord, type Seat } from '@freehold/engine';
  import { say, t } from '@freehold/i18n';
  import { isHosting, type RoomView } from '@freehold/protocol';
  import { FAIR_DICE, hasFullPowers } from '@freehold/views';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import LinkBox from '$lib/kit/LinkBox.svelte';
  import { tagged } from '$lib/kit/markup.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Segmented from '$lib/kit/Segmented.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import RoomSettings from './RoomSettings.svelte';
  import SeatRow from './SeatRow.svelte';
  import type { Visit } from './visit.svelte.ts';

  let {
    visit,
    room,
    record,
    onclose,
  }: { visit: Visit; room: RoomView; record: GameRecord; onclose: () => void } = $props();

  const PARTS = [
    { value: 'seats', label: t`Seats` },
    { value: 'own', label: t`Your seat` },
    { value: 'invite', label: t`Invite` },
    { value: 'dice', label: t`Dice` },
  ];

  let part = $state('seats');
  let reissued = $state.raw<{ name: string | null; token?: string } | null>(null);

  const { client, status } = $derived(visit);
  const isPlaying = $derived(room.phase === 'playing');
  const parts = $derived(PARTS.filter(({ value }) => value !== 'own' || room.you !== null));
  const seed = $derived(revealedSeedOf(record));

  async function reissue(seat: Seat): Promise<void> {
    const reply = await client.ask({ action: 'reissue', seat });
    if (reply && seat !== room.you) reissued = { name: room.seats[seat].name, token: reply.token };
  }
</script>

<Dialog title={t`Room`} {onclose}>
  <div class="stack" style:--gap="var(--space-4)">
    <Segmented label={t`Part`} hideLabel options={parts} bind:value={part} />
    {#if status.trouble}<Notice tone="danger">{status.trouble}</Notice>{/if}
    {#if part === 'seats'}
      <ol class="plain-list" aria-label={t`Seats`}>
        {#each room.seats as { bot, connected, overdue, stoodIn }, seat (seat)}
          <SeatRow {visit} {room} {seat}>
            {#if seat === room.you && isPlaying}
              <Button
                size="small"
                onclick={() => client.ask(stoodIn ? { action: 'return' } : { action: 'stand-in', seat })}
              >
                {stoodIn ? t`I am back` : t`Step away`}
              </Button>
            {:else if room.you !== null && overdue}
              <Button size="small" onclick={() => client.ask({ action: 'stand-in', seat })}>
                {t`Stand in`}
              </Button>
            {/if}
            {#if hasFullPowers(room) && seat !== room.you && bot === null && (!connected || overdue || stoodIn)}
              <Button size="small" onclick={() => reissue(seat)}>{t`New link`}</Button>
            {/if}
          </SeatRow>
        {/each}
      </ol>
      {#if reissued}
        <LinkBox
          at={(origin) => visit.linkAt(origin, reissued?.token)}
          label={t`The new link to ${reissued.name ?? ''}’s seat`}
        >
          {t`Send it to them alone. Their old link no longer works.`}
        </LinkBox>
      {/if}
      {#if isHosting(room) && isPlaying}<RoomSettings {client} {room} />{/if}
    {:else if part === 'own' && room.you !== null}
      {const you = $derived(room.you)}
      <LinkBox at={(origin) => visit.linkAt(origin, status.link.token)} label={t`Your seat’s link`}>
        <Sentence
          phrase={say`Open it on another device, or give it to ${tagged('code', 'freehold join')}, to play on there. Keep it to yourself: whoever has it plays for you.`}
        />
      </LinkBox>
      <div>
        <Button size="small" icon="again" onclick={() => reissue(you)}>{t`Replace this link`}</Button>
      </div>
    {:else if part === 'dice'}
      <p>{FAIR_DICE}</p>
      <dl>
        <dt class="eyebrow">{t`Hash`}</dt>
        <dd><code>{'seedHash' in record.header.luck ? record.header.luck.seedHash : ''}</code></dd>
        <dt class="eyebrow">{t`Seed`}</dt>
        <dd>
          {#if seed}<code>{seed}</code>{:else}{t`Secret until the game ends.`}{/if}
        </dd>
      </dl>
      {#if seed && verifyRecord(record)}
        <Notice tone="danger">
          <Sentence
            phrase={say`This game does not follow from its seed. Download it, and run ${tagged('code', 'freehold verify')}.`}
          />
        </Notice>
      {:else if seed}
        <Notice tone="good">
          {t`This browser has checked that the seed matches the hash, and that every step follows from it.`}
        </Notice>
      {/if}
    {:else}
      <LinkBox at={(origin) => visit.linkAt(origin)} label={t`The link to this room`}>
        {t`Anyone who has it can watch.`}
        {#if room.watchers > 0}{t`Watching now: ${room.watchers}.`}{/if}
      </LinkBox>
    {/if}
  </div>
</Dialog>

<style>
  dd {
    margin-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
