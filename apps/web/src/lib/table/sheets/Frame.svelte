<!-- @component A dialog of the table screen. It shows why a command given from inside it failed. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Dialog from '$lib/design/Dialog.svelte';
  import Notice from '$lib/design/Notice.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { children, ...rest }: Omit<ComponentProps<typeof Dialog>, 'onclose'> = $props();

  const screen = useScreen();
</script>

<Dialog {...rest} onclose={() => screen.close()}>
  {#if screen.failure}<div><Notice tone="danger">{screen.failure}</Notice></div>{/if}
  {@render children()}
</Dialog>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 1;
    margin-bottom: var(--space-2);
  }
</style>
