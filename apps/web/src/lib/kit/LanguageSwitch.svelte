<!-- @component Chooses the language, and loads the page again in it: as one small button, or with `labelled` as a field. -->
<script lang="ts">
  import { languageChoices, languageCode, languageLabel } from '@freehold/i18n';
  import { onMount } from 'svelte';
  import Icon from './Icon.svelte';
  import { chosenLanguage, keepLanguage, LANGUAGE_CODES } from './language.ts';

  let { labelled = false }: { labelled?: boolean } = $props();

  const label = languageLabel();
  let chosen = $state('');
  onMount(() => (chosen = chosenLanguage() ?? ''));

  function choose(code: string): void {
    keepLanguage(code || null);
    location.reload();
  }
</script>

<label class={labelled ? 'field line' : 'small line'} title={labelled ? undefined : label}>
  {#if labelled}{label}{:else}<Icon name="globe" size={18} />{languageCode().slice(0, 2).toUpperCase()}{/if}
  <select aria-label={label} value={chosen} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    {#each languageChoices(LANGUAGE_CODES) as { code, label: name } (code)}
      <option value={code ?? ''} lang={code}>{name}</option>
    {/each}
  </select>
</label>

<style>
  .field {
    justify-content: space-between;
    font-weight: 600;
  }
  .field select {
    width: auto;
  }
  .small {
    position: relative;
    flex: none;
    gap: 4px;
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
    font-weight: 600;
    height: 44px;
    border-radius: var(--radius);
    color: var(--ink-soft);
  }
  .small:hover {
    color: var(--ink);
  }
  .small:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .small select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-width: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
