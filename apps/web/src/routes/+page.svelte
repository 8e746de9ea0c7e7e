<script lang="ts">
  import Page from '$lib/shell/Page.svelte';
</script>

<Page><h1>Freehold</h1></Page>
