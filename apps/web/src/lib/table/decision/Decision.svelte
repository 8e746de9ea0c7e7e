<script lang="ts">
  import { describeWait } from '@freehold/narration';
  import { decisionOf } from '@freehold/table';
  import Sentence from '$lib/design/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';
  import ActionButton from './ActionButton.svelte';

  const screen = useScreen();
  const decision = $derived(screen.view.deciding === null ? null : decisionOf(screen.state));
</script>

<section class="card stack" aria-label="Decision" style:padding="16px">
  <Sentence phrase={describeWait(screen.state)} />
  <div class="row">
    {#each decision?.actions ?? [] as action (action.command.type)}<ActionButton {action} />{/each}
  </div>
</section>
