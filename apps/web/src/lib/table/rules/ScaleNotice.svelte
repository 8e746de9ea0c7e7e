<!-- @component Warns of starting cash that is far out of scale with the board's deeds, and offers the sums that suit it. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import type { Setup } from '@freehold/table';
  import { scaledToBoard, scaleWarning } from '@freehold/views';

  let { setup = $bindable() }: { setup: Setup } = $props();
  const warning = $derived(scaleWarning(setup));
</script>

{#if warning}
  <Notice>
    <div class="row">
      <p>{warning.text}</p>
      <Button size="small" icon="coins" onclick={() => (setup = scaledToBoard(setup))}>
        {warning.remedy}
      </Button>
    </div>
  </Notice>
{/if}

<style>
  p {
    flex: 1 1 220px;
  }
</style>
