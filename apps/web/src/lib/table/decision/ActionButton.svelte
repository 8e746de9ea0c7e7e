<!-- @component One command as a button, with its key, or with the reason that it cannot be given. -->
<script lang="ts">
  import type { Action } from '@freehold/views';
  import type { ComponentProps } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import { useScreen } from '../screen.svelte.ts';

  interface Props extends Pick<ComponentProps<typeof Button>, 'size' | 'icon' | 'shortcut' | 'children'> {
    action: Action;
    /** The answer that Enter gives. */
    obvious?: boolean;
  }

  let { action, obvious = false, children, ...rest }: Props = $props();

  const screen = useScreen();
</script>

<Button
  variant={action.confirm ? 'danger' : obvious ? 'primary' : 'plain'}
  disabledBecause={action.disabled}
  data-command={action.command.type}
  onclick={() => screen.act(action)}
  {...rest}
>
  {#if children}{@render children()}{:else}{action.label}{/if}
</Button>
