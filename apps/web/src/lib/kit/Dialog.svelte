<!-- @component A modal dialog, open for as long as it is mounted. On a phone it is a sheet within the thumb's reach. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { untrack, type Snippet } from 'svelte';
  import { closeOnBack } from './back.svelte.ts';
  import Button from './Button.svelte';
  import { dialogStatus } from './dialog-status.ts';
  import { keepShieldOnTop } from './double-tap.ts';

  interface Props {
    title: string;
    /** Called on Escape, Back, the close button and a click outside. The caller then unmounts the dialog. */
    onclose: () => void;
    size?: 'small' | 'medium' | 'large';
    /** Keeps its top edge still, so that controls do not move from under the pointer as it grows and shrinks. */
    anchored?: boolean;
    children: Snippet;
    /** The buttons, which stay in view while the rest scrolls. */
    footer?: Snippet;
  }

  let { title, onclose, size = 'medium', anchored = false, children, footer }: Props = $props();
  const id = $props.id();
  const status = dialogStatus();
  let pressedOutside = false;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus], [autofocus]')?.focus();
    keepShieldOnTop();
    const forget = untrack(() => closeOnBack(() => onclose()));
    return () => {
      forget();
      queueMicrotask(keepShieldOnTop);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class={[size, { anchored }]}
  aria-labelledby={id}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
  {@attach open}
>
  <header class="line">
    <h2 {id} tabindex="-1">{title}</h2>
    <Button variant="quiet" icon="close" label={t`Close`} onclick={onclose} />
  </header>
  {@render status?.(onclose)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body scrolls" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: var(--width);
    max-width: calc(100vw - 24px);
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-3);
    text-align: start;
    animation: rise var(--calm) var(--ease);
    --inset: var(--space-5);
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: rgb(14 22 18 / 0.55);
  }
  .small {
    --width: 400px;
  }
  .medium {
    --width: 560px;
  }
  .large {
    --width: 820px;
  }
  .anchored {
    --top: max(4px, min(6dvh, 25dvh - 110px));
    max-height: calc(100dvh - 2 * var(--top));
    margin-top: var(--top);
  }
  header {
    justify-content: space-between;
    padding: var(--space-4) var(--space-3) var(--space-2) var(--inset);
  }
  h2 {
    font-size: 1.35rem;
  }
  .body {
    position: relative;
    flex: 1 1 auto;
    padding: var(--space-1) var(--inset) var(--inset);
    overscroll-behavior: contain;
  }
  footer {
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) var(--inset);
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  @media (max-width: 560px) {
    dialog {
      --inset: var(--space-4);
      width: 100vw;
      max-width: none;
      margin-bottom: 0;
      border-radius: 20px 20px 0 0;
    }
    footer > :global(.button) {
      flex: 1 1 auto;
    }
    .anchored {
      height: calc(100dvh - 12px);
      max-height: none;
      margin-top: auto;
    }
  }
  @media (max-height: 480px) {
    dialog {
      --inset: var(--space-4);
      max-height: calc(100dvh - 8px);
    }
    header {
      padding-block: var(--space-1) 0;
    }
    footer {
      padding-block: var(--space-1);
    }
  }
  @keyframes rise {
    from {
      translate: 0 14px;
    }
  }
</style>
