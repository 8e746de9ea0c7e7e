<!-- @component The open decision, or whatever the page has put in its place. -->
<script lang="ts">
  import { useScreen } from '../screen.svelte.ts';
  import Decision from './Decision.svelte';

  const screen = useScreen();
  const { instead } = $derived(screen.extensions);
</script>

{#if instead && !screen.animator.busy}{@render instead()}{:else}<Decision />{/if}
