<!-- @component A dialog of the table screen. It tells of a command that failed, and of a decision that has opened behind it. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { describeWait } from '@freehold/narration';
  import { untrack, type ComponentProps } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import { dialogStatus } from '$lib/kit/dialog-status.ts';
  import Dialog from '$lib/kit/Dialog.svelte';
  import Notice from '$lib/kit/Notice.svelte';
  import Sentence from '$lib/kit/Sentence.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { children, ...rest }: Omit<ComponentProps<typeof Dialog>, 'onclose'> = $props();

  const screen = useScreen();
  const { state, deciding } = $derived(screen.view);
  const asked = $derived(deciding === null ? null : `${deciding} ${state.wait?.to} ${state.turns}`);
  const hasStatus = dialogStatus() !== undefined;
  const askedAtFirst = untrack(() => asked);
</script>

<Dialog {...rest} onclose={() => screen.close()}>
  {#if screen.failure}<div>
      <Notice tone="danger">{screen.failure}</Notice>
    </div>{:else if asked && asked !== askedAtFirst && !hasStatus}
    <div>
      <Notice>
        <p class="line">
          <Sentence phrase={describeWait(state)} /><Button size="small" onclick={() => screen.close()}>
            {t`Go to it`}
          </Button>
        </p>
      </Notice>
    </div>{/if}
  {@render children()}
</Dialog>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 3;
    margin-bottom: var(--space-2);
  }
  p {
    justify-content: space-between;
  }
  p > :global(button) {
    flex: none;
  }
</style>
