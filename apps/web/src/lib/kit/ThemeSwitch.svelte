<!-- @component Chooses the theme: as one small button, or with `labelled` as all three choices. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Button from './Button.svelte';
  import Segmented from './Segmented.svelte';
  import { theme } from './theme.svelte.ts';

  let { labelled = false }: { labelled?: boolean } = $props();

  const deviceIsDark = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(theme.value === 'system' ? deviceIsDark.current : theme.value === 'dark');
</script>

{#if labelled}
  <Segmented
    label="Theme"
    bind:value={theme.value}
    options={[
      { value: 'system', label: 'Device' },
      { value: 'light', label: 'Light' },
      { value: 'dark', label: 'Dark' },
    ]}
  />
{:else}
  <Button
    variant="quiet"
    icon={dark ? 'sun' : 'moon'}
    label={dark ? 'Use the light theme' : 'Use the dark theme'}
    onclick={() => (theme.value = dark ? 'light' : 'dark')}
  />
{/if}
