<!-- @component The page that stands in for a game until it has been opened. It knows nothing of the game. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import Page from './Page.svelte';
  import Thumbnail from './Thumbnail.svelte';

  let props: { title?: string; description?: string } = $props();
</script>

<Page {...props}>
  <div class="stack">
    <Thumbnail colors={Array(40).fill(undefined)} />
    <p class="muted" role="status">{t`Opening the game…`}</p>
  </div>
</Page>

<style>
  div {
    max-width: 220px;
    margin: 14dvh auto 0;
    text-align: center;
  }
</style>
