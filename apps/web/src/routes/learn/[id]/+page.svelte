<script lang="ts">
  import ExercisePage from '$lib/screens/learn/ExercisePage.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const id = $derived(params.id);
</script>

{#key id}<ExercisePage name={id === 'file' ? null : { to: 'lesson', id }} />{/key}
