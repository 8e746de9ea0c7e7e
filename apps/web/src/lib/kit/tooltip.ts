import type { Attachment } from 'svelte/attachments';

const MARGIN = 6;

/** Says why a control with `aria-disabled` cannot be used: to a pointer, a finger and a screen reader. */
export function disabledFor(reason: string | null | undefined): Attachment<HTMLElement> {
  return (element) => {
    if (!reason) return;
    element.setAttribute('aria-description', reason);
    const removeTooltip = tooltip(reason, true)(element);
    return () => {
      removeTooltip?.();
      element.removeAttribute('aria-description');
    };
  };
}

/** Shows a sentence beside an element while it is hovered or has keyboard focus, and with `onTap` after a tap. */
export function tooltip(text: string | null | undefined, onTap = false): Attachment<HTMLElement> {
  return (element) => {
    if (!text) return;
    let tip: HTMLElement | null = null;
    const hide = (): void => {
      tip?.remove();
      tip = null;
    };
    const show = (): void => {
      tip ??= showBeside(element, text);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // Not `pointerenter`: that also fires when a control appears under a pointer at rest, as the next decision's do.
    element.addEventListener(
      'pointermove',
      (event) => event.pointerType === 'mouse' && !event.buttons && show(),
      options,
    );
    element.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && hide(), options);
    element.addEventListener('focus', () => element.matches(':focus-visible') && show(), options);
    element.addEventListener('blur', hide, options);
    element.addEventListener('click', onTap ? show : hide, options);
    window.addEventListener('pointerdown', hide, options);
    window.addEventListener('keydown', (event) => event.key === 'Escape' && hide(), options);
    return () => {
      listening.abort();
      hide();
    };
  };
}

function showBeside(element: HTMLElement, text: string): HTMLElement {
  const tip = document.createElement('div');
  tip.className = 'tooltip';
  tip.textContent = text;
  tip.ariaHidden = 'true';
  tip.popover = 'manual';
  document.body.append(tip);
  tip.showPopover();
  const anchor = element.getBoundingClientRect();
  const left = anchor.left + (anchor.width - tip.offsetWidth) / 2;
  const above = anchor.top - tip.offsetHeight - MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - tip.offsetWidth - MARGIN))}px`;
  tip.style.top = `${above < MARGIN ? anchor.bottom + MARGIN : above}px`;
  return tip;
}
