<!-- @component One choice as a card: a radio button among those of its `group`, or without one a checkbox. -->
<script lang="ts">
  import type { Caption } from '@freehold/narration';
  import type { Snippet } from 'svelte';

  interface Props {
    caption: Caption;
    group?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** A small picture, beside the words. */
    art?: Snippet;
    /** Shows only the picture and the label, for a long list. The help is its tooltip. */
    tile?: boolean;
  }

  let { caption, group, checked, onchange, art, tile = false }: Props = $props();
  const id = $props.id();
</script>

<label class={{ tile }} title={tile ? caption.help : undefined}>
  {#if art}<span class="art">{@render art()}</span>{/if}
  <span class="words">
    <bdi class="label" id="{id}-label">{caption.label}</bdi>
    <span class="help muted fine" id="{id}-help" hidden={tile}>{caption.help}</span>
  </span>
  <input
    class={{ covering: tile }}
    type={group ? 'radio' : 'checkbox'}
    name={group}
    aria-labelledby="{id}-label"
    aria-describedby="{id}-help"
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    cursor: pointer;
    transition: border-color var(--quick);
  }
  label:hover {
    border-color: var(--line-strong);
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent-soft) 55%, var(--surface));
    box-shadow: 0 0 0 1px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2.5px solid var(--focus);
    outline-offset: 3px;
  }
  .art {
    flex: none;
    width: 52px;
    align-self: center;
  }
  .words {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 2px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .label {
    padding-inline-end: var(--space-5);
    font-weight: 700;
    text-align: left;
  }
  .help {
    line-height: 1.3;
  }
  .tile {
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .tile .art {
    width: 40px;
  }

  .tile .label {
    padding: 0;
    font-size: 0.9rem;
    line-height: 1.15;
  }

  input:not(.covering) {
    position: absolute;
    inset: 14px 12px auto auto;
    width: 18px;
    height: 18px;
    margin: 0;
    outline: none;
  }
</style>
