<!-- @component How many mistakes the board has, and a way to each of them. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describePlace, type Place } from '@freehold/views/editor';
  import Dialog from '$lib/kit/Dialog.svelte';
  import type { Editor } from './editor.svelte.ts';

  let { editor, onopen, onclose }: { editor: Editor; onopen: (place: Place) => void; onclose: () => void } =
    $props();
</script>

<Dialog title={t`What needs putting right`} {onclose}>
  <ul class="plain-list">
    {#each editor.mistakes as mistake, place (place)}
      <li>
        <button class="list-row column" onclick={() => onopen(mistake)}>
          <b><bdi>{describePlace(editor.board, mistake)}</bdi></b>
          <span class="muted">{mistake.message}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>
