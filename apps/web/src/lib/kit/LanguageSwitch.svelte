<!-- @component Chooses the language, and loads the page again in it: as one small button, or with `labelled` as a field. -->
<script lang="ts">
  import { languageChoices, languageLabel } from '@freehold/i18n';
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

<label class={labelled ? 'field line' : 'small centred'} title={labelled ? undefined : label}>
  {#if labelled}{label}{:else}<Icon name="globe" />{/if}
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
    width: 44px;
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
