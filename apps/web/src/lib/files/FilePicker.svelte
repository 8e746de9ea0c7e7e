<!-- @component A button that picks files, which may also be dropped anywhere on the page. A page has one at most. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import type { ComponentProps } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Icon from '$lib/kit/Icon.svelte';

  interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'children'> {
    onpick: (files: File[]) => void;
    /** Shown while files are dragged over the page. */
    invitation?: string;
  }

  let { onpick, invitation = t`Drop it to open it`, ...button }: Props = $props();

  let input: HTMLInputElement;
  /** Entering a child comes before leaving its parent, so they are counted. */
  let entered = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function pick(list: FileList | null | undefined): void {
    const files = [...(list ?? [])];
    input.value = '';
    if (files.length > 0) onpick(files);
  }

  function drop(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    entered = 0;
    pick(event.dataTransfer?.files);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && entered++}
  ondragleave={() => (entered = Math.max(0, entered - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

<Button icon="upload" onclick={() => input.click()} {...button} />
<!-- It names no types, since phones grey out every file whose extension they do not know. -->
<input bind:this={input} type="file" multiple hidden onchange={() => pick(input.files)} />

{#if entered > 0}
  <div class="target over-window">
    <p><Icon name="file" size={48} />{invitation}</p>
  </div>
{/if}

<style>
  .target {
    padding: var(--space-5);
    background: color-mix(in srgb, var(--pine-deep) 93%, transparent);
    color: var(--on-pine);
  }
  p {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    height: 100%;
    border: 2px dashed var(--brass-bright);
    border-radius: var(--radius-lg);
    font: 600 var(--text-2xl) var(--font-display);
    text-align: center;
  }
</style>
