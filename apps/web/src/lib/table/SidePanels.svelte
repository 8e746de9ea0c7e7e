<script lang="ts">
  import Log from './Log.svelte';
  import { useScreen } from './screen.svelte.ts';

  const screen = useScreen();
</script>

<div class="card" style:flex="1"><Log lines={screen.lines(60)} cast={screen.state} /></div>
