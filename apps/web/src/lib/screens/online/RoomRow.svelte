<!-- @component A room in a list, as a link: who is in it, what it plays, and at the far end how it stands. -->
<script lang="ts">
  import type { RoomCard } from '@freehold/protocol';
  import { describeSitter } from '@freehold/views';
  import type { Snippet } from 'svelte';
  import PlayerName from '$lib/kit/PlayerName.svelte';

  let { card, traits, children }: { card: RoomCard; traits: readonly string[]; children: Snippet } = $props();
</script>

<li>
  <a class="card line" href="/room/{card.room}">
    <span class="what">
      <span class="row sitters">
        {#each card.seats as sitter, seat (seat)}
          {const { name, piece } = $derived(sitter)}
          {#if name !== null && piece !== null}
            <span class="line sitter">
              <PlayerName player={{ name, piece }} {seat} />
              {#if describeSitter(sitter)}<small class="muted">{describeSitter(sitter)}</small>{/if}
            </span>
          {/if}
        {/each}
      </span>
      <small class="muted traits"><bdi>{traits.join(' · ')}</bdi></small>
    </span>
    <span class="standing">{@render children()}</span>
  </a>
</li>

<style>
  a {
    gap: var(--space-3);
    padding: 10px 14px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
  .what {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  .sitters {
    gap: 2px var(--space-3);
    font-weight: 650;
  }
  .sitter {
    gap: var(--space-1);
    max-width: 100%;
  }
  .sitter small {
    flex: none;
    font-weight: 400;
  }
  .traits {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .standing {
    display: grid;
    flex: none;
    justify-items: end;
  }
</style>
