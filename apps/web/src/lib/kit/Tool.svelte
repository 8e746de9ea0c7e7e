<!-- @component A small, quiet button, for what is done on the side. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  let props: ComponentProps<typeof Button> = $props();
</script>

<Button variant="quiet" size="small" {...props} />
