<!-- @component One command as a button, with its key, or with the reason that it cannot be given. -->
<script lang="ts">
  import type { Action } from '@freehold/table';
  import type { ComponentProps } from 'svelte';
  import Button from '$lib/design/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';

  let { action, children, ...rest }: { action: Action } & ComponentProps<typeof Button> = $props();

  const screen = useScreen();
</script>

<Button
  variant={action.confirm ? 'danger' : 'plain'}
  disabledBecause={action.disabled}
  data-command={action.command.type}
  onclick={() => screen.act(action)}
  {...rest}
>
  {#if children}{@render children()}{:else}{action.label}{/if}
</Button>
