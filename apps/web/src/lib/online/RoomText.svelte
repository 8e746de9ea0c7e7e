<!-- @component One of a room's own sentences, with its players' names isolated so that none can reverse it. -->
<script lang="ts">
  import type { RoomView } from '@freehold/table/remote';

  let { text, room }: { text: string; room: RoomView | null } = $props();

  const names = $derived(
    (room?.seats.flatMap(({ name }) => name ?? []) ?? []).sort((a, b) => b.length - a.length),
  );
  const pattern = $derived(names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'));
  /** Words and names by turns. */
  const parts = $derived(pattern ? text.split(new RegExp(`(${pattern})`)) : [text]);
</script>

{#each parts as part, place (place)}{#if place % 2}<bdi>{part}</bdi>{:else}{part}{/if}{/each}
