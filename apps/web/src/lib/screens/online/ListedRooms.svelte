<!-- @component The lobby: the rooms that anyone can join, and the games that anyone can watch. -->
<script lang="ts">
  import type { Lobby } from '@freehold/protocol';
  import { describeCard, describeOpenings, mayJoin, sectionsOf } from '@freehold/views';
  import RoomRow from './RoomRow.svelte';

  let { lobby }: { lobby: Lobby } = $props();
</script>

{#each sectionsOf(lobby) as { title, rooms, empty }, place (place)}
  <section class="stack" aria-label={title}>
    <h2 class="eyebrow">{title}</h2>
    {#if rooms.length === 0}
      <p class="muted">{empty}</p>
    {:else}
      <ul class="plain-list stack">
        {#each rooms as card (card.room)}
          <RoomRow {card} traits={describeCard(card)}>
            <span class={['tag', { good: mayJoin(card) }]}>{describeOpenings(card)}</span>
          </RoomRow>
        {/each}
      </ul>
    {/if}
  </section>
{/each}

<style>
  section {
    --gap: var(--space-2);
  }
  p {
    padding: var(--space-5) var(--space-4);
    border: 1.5px dashed var(--line-strong);
    border-radius: 12px;
    text-align: center;
  }
</style>
