<!-- @component Some `Choice` cards, in as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** For screen readers: the page gives the visible heading. */
    label: string;
    /** The least width of a card, in pixels. */
    least?: number;
    children: Snippet;
  }

  let { label, least = 230, children }: Props = $props();
</script>

<fieldset aria-label={label} style:--least="{least}px">{@render children()}</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 10px;
  }
</style>
