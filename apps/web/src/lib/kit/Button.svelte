<!-- @component A button, or with `href` a link that looks like one. A disabled one stays focusable and says why. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';
  import { keyCap } from './key-cap.ts';
  import { disabledFor, tooltip } from './tooltip.ts';

  interface Props extends Omit<HTMLButtonAttributes, 'disabled'> {
    variant?: 'primary' | 'plain' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: IconName;
    /** The accessible name. A button with only an icon needs one, and shows it as a tooltip. */
    label?: string;
    /** Disables the button, and is the sentence that says why. */
    disabledBecause?: string | null;
    /** The key that does the same, shown where there is a keyboard. */
    shortcut?: string;
    href?: string;
    /** Fills the width. */
    wide?: boolean;
  }

  let {
    variant = 'plain',
    size = 'medium',
    icon,
    label,
    disabledBecause,
    shortcut,
    href,
    wide = false,
    children,
    onclick,
    class: className,
    ...rest
  }: Props = $props();

  const click: Props['onclick'] = (event) => (disabledBecause ? event.preventDefault() : onclick?.(event));
  const link = $derived(href !== undefined && !disabledBecause);
</script>

<svelte:element
  this={link ? 'a' : 'button'}
  type={link ? undefined : 'button'}
  href={link ? href : undefined}
  class={['button', variant, size, { wide, square: !children }, className]}
  aria-label={label}
  aria-disabled={disabledBecause ? true : undefined}
  aria-keyshortcuts={shortcut}
  onclick={click}
  {...rest}
  {@attach disabledFor(disabledBecause)}
  {@attach tooltip(children || disabledBecause ? null : label)}
>
  {#if icon}<Icon name={icon} size={size === 'small' ? 16 : 20} />{/if}
  {#if children}<span class="text">{@render children()}</span>{/if}
  {#if shortcut && children}<kbd aria-hidden="true">{keyCap(shortcut)}</kbd>{/if}
</svelte:element>

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    max-width: 100%;
    min-height: var(--height);
    padding: 2px 0.95em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--ink);
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    user-select: none;
    transition: translate var(--quick);
  }
  .text {
    min-width: 0;
    overflow-wrap: break-word;
  }
  .small {
    --height: calc(var(--control) - 8px);
    padding-inline: 0.7em;
    border-radius: 8px;
    font-size: var(--text-sm);
  }
  .large {
    --height: 48px;
    font-size: 1.05rem;
  }
  .square {
    flex: none;
    width: var(--height);
    padding: 0;
  }
  .wide {
    width: 100%;
  }
  .plain,
  .danger {
    border-color: color-mix(in srgb, var(--line-strong) 50%, var(--line));
    background: var(--surface);
    box-shadow: 0 1px 0 var(--shade);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow:
      inset 0 -2px 0 rgb(0 0 0 / 0.2),
      var(--shadow-1);
  }
  .danger {
    color: var(--danger);
  }
  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  @media (hover: hover) {
    .button:hover {
      background: var(--hover);
    }
    .primary:hover {
      background: var(--accent-hover);
    }
    .danger:hover {
      background: var(--danger-soft);
    }
  }
  .button:active {
    translate: 0 1px;
  }
  .button[aria-disabled] {
    background: var(--sunken);
    color: color-mix(in srgb, var(--ink-soft) 70%, transparent);
    border-color: var(--line);
    box-shadow: none;
    cursor: not-allowed;
    translate: none;
  }
  .quiet[aria-disabled] {
    border-color: transparent;
    background: none;
    opacity: 0.65;
  }
  kbd {
    flex: none;
    margin-left: 0.15em;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    font-size: 0.68rem;
  }
  @media (pointer: coarse), (max-width: 640px) {
    kbd {
      display: none;
    }
  }
</style>
