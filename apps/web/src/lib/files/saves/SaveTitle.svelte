<!-- @component What a save is called, with each name in its own direction. -->
<script lang="ts">
  import { namesOf, type SaveSummary } from './saves.ts';

  let { save }: { save: SaveSummary } = $props();
</script>

{#each namesOf(save) as name, place (place)}{place > 0 ? ', ' : ''}<bdi>{name}</bdi>{/each}
