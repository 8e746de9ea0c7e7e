<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import LocalTable from '$lib/play/LocalTable.svelte';
  import NoTable from '$lib/play/NoTable.svelte';
  import { Sitting } from '$lib/play/sitting.svelte.ts';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const id = $derived(params.id);
  let sitting = $state.raw<Sitting>();

  function sit(saveId: string): void {
    sitting?.close();
    sitting = new Sitting(saveId);
  }

  $effect(() => {
    const saveId = id;
    untrack(() => sit(saveId));
  });
  onDestroy(() => sitting?.close());
</script>

{#if sitting?.table}
  {#key sitting}<LocalTable {sitting} table={sitting.table} />{/key}
{:else if sitting?.absence}
  <NoTable absence={sitting.absence} name={sitting.name} onreopen={() => sit(id)} />
{/if}
