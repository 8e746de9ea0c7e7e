<!-- @component Where a saved game stands, in a few words. -->
<script lang="ts">
  import { describeProgress } from '@freehold/narration';
  import Sentence from '$lib/kit/Sentence.svelte';
  import type { Progress } from './progress.ts';

  let { save }: { save: Progress } = $props();
</script>

<Sentence phrase={describeProgress(save, save)} />
