<!-- @component Warns of a board whose starting cash is far out of scale with its deeds, and offers sums that suit it. -->
<script lang="ts">
  import type { Setup } from '@freehold/table';
  import { withOwnOptions } from '@freehold/views/editor';
  import ScaleNotice from '$lib/table/rules/ScaleNotice.svelte';
  import type { Editor } from './editor.svelte.ts';

  let { editor }: { editor: Editor } = $props();

  const { board } = $derived(editor);
  const setup = $derived<Setup>({ rules: 'classic', board, options: {}, players: [] });

  function scale({ options }: Setup): void {
    editor.edit(withOwnOptions(board, { ...board.options, ...options }));
  }
</script>

<ScaleNotice bind:setup={() => setup, scale} />
