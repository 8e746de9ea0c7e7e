<script lang="ts">
  import { MINED_THEMES } from '@freehold/learning/exercises';
  import { page } from '$app/state';
  import { addressOf } from '$lib/kit/address.ts';
  import ExercisePage from '$lib/screens/learn/ExercisePage.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const id = $derived(params.id);
  const theme = $derived(MINED_THEMES.find((name) => name === addressOf(page.url).searchParams.get('theme')));
</script>

{#key id}
  <ExercisePage
    name={id === 'daily' ? { to: 'daily' } : { to: 'puzzle', id: id === 'next' ? undefined : id, theme }}
  />
{/key}
