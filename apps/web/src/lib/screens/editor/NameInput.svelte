<!-- @component A name that changes as it is typed. What is typed stays as it is, though the name drops stray spaces. -->
<script lang="ts">
  import { cleanName, LIMITS } from '@freehold/formats';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'onchange'> {
    value: string;
    /** How the name reads until it is typed over, since a stock name is translated. */
    shown?: string;
    onchange: (name: string) => void;
  }

  let { value, shown, onchange, ...rest }: Props = $props();

  let typed = $state('');
</script>

<input
  dir="auto"
  autocomplete="off"
  autocapitalize="words"
  spellcheck="false"
  maxlength={LIMITS.name}
  value={cleanName(typed) === value ? typed : (shown ?? value)}
  oninput={(event) => onchange(cleanName((typed = event.currentTarget.value)))}
  {...rest}
/>
