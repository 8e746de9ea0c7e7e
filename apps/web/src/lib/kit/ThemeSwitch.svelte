<!-- @component Chooses the theme: as one small button, or with `labelled` as all three choices. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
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
    label={t`Theme`}
    bind:value={theme.value}
    options={[
      { value: 'system', label: t`Device` },
      { value: 'light', label: t`Light` },
      { value: 'dark', label: t`Dark` },
    ]}
  />
{:else}
  <Button
    variant="quiet"
    icon={dark ? 'sun' : 'moon'}
    label={dark ? t`Use the light theme` : t`Use the dark theme`}
    onclick={() => (theme.value = dark ? 'light' : 'dark')}
  />
{/if}
