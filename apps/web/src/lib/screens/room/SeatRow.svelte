<!-- @component One seat of a room: its piece, name and standing, and at the far end what can be done with it. -->
<script lang="ts">
  import type { Seat } from '@freehold/engine';
  import { t } from '@freehold/i18n';
  import type { RoomView } from '@freehold/protocol';
  import { recoursesAgainst, seatTags, type Recourse } from '@freehold/views';
  import type { Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';
  import Piece from '$lib/kit/Piece.svelte';
  import type { Visit } from './visit.svelte.ts';

  let {
    visit,
    room,
    seat,
    children,
    below,
  }: { visit: Visit; room: RoomView; seat: Seat; children: Snippet; below?: Snippet } = $props();

  const { client, status } = $derived(visit);
  const { name, piece, profile } = $derived(room.seats[seat]);
  const recourses = $derived(recoursesAgainst(client, status, seat));
  /** Whom the recourses are open for, since seats move up when one is removed. */
  let openFor = $state<string | null>(null);
  let outcome = $state<string | null>(null);

  async function take(recourse: Recourse): Promise<void> {
    [openFor, outcome] = [null, null];
    outcome = await recourse.take().catch(({ message }: Error) => message);
  }

  /** This browser holds another's seat too, once it has opened their link. */
  const token = $derived(seat !== room.you && client.seatsHeld().get(seat));
</script>

<li>
  {#if name !== null && piece !== null}
    <Piece player={{ name, piece }} {seat} size={40} />
    <span class="who">
      {#if profile}<a href="/online/profile/{profile}" target="_blank"><bdi>{name}</bdi></a>{:else}<bdi>
          {name}
        </bdi>{/if}<small class="muted">{seatTags(room, seat).join(' · ')}</small>
    </span>
  {:else}
    <span class="empty muted centred"><Icon name="person" size={18} /></span>
    <span class="who muted">{t`Open seat`}</span>
  {/if}
  <span class="tools line">
    {#if token}<Button size="small" onclick={() => client.useToken(token)}>{t`Play this seat`}</Button>{/if}
    {#if recourses.length > 0}
      <Button
        variant="quiet"
        icon="flag"
        label={t`Report or mute ${name ?? ''}`}
        aria-expanded={openFor === name}
        onclick={() => ([openFor, outcome] = [openFor === name ? null : name, null])}
      />
    {/if}
    {@render children()}
  </span>
  {#if name !== null && openFor === name}
    <div class="below row" style:--gap="var(--space-1)">
      {#each recourses as recourse (recourse.kind)}
        <Button
          size="small"
          variant={recourse.kind === 'remove-player' ? 'danger' : 'plain'}
          onclick={() => take(recourse)}
        >
          {recourse.label}
        </Button>
      {/each}
    </div>
  {:else if outcome}
    <p class="below muted fine" role="status">{outcome}</p>
  {/if}
  {#if below}<div class="below">{@render below()}</div>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: 7px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .empty {
    width: 40px;
    height: 40px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 50%;
  }
  .who {
    display: grid;
    justify-items: start;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  bdi {
    font-weight: 700;
  }
  .below {
    grid-column: 1 / -1;
    margin-top: calc(-1 * var(--space-2));
  }

  .tools {
    gap: var(--space-1);
  }
</style>
