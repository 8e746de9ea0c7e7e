import { ECHO_MS } from '@freehold/views';
import { on } from 'svelte/events';

const CONTROLS = 'button, a, summary, label, dialog, [type=checkbox], [type=radio], [data-square]';

let shield: HTMLElement | undefined;
let keyed: Pick<MouseEvent, 'target' | 'timeStamp'> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Makes a double tap one press: for a moment, a shield covers the spot that was tapped, so that the second tap cannot
 * land on whatever the first put there. Taps anywhere else are not held up. Controls inside `data-repeats`,
 * such as steppers, count every tap. Gives the function that stops this.
 */
export function guardDoubleTaps(): () => void {
  return on(window, 'click', hear, { capture: true });
}

/** Keeps the shield uppermost. A modal dialog makes all outside it deaf, so it is called as one opens or closes. */
export function keepShieldOnTop(): void {
  if (!shield) return;
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(shield);
  shield.showPopover();
}

function hear(event: MouseEvent): void {
  const { target } = event;
  if (!(target instanceof Element) || target === shield || target.closest('[data-repeats]')) return;
  const control = target.closest(CONTROLS);
  if (event.detail === 0) hearKey(event);
  // A click on a dialog itself is one outside it, which closes it.
  else if (control && (control === target || !control.matches('dialog'))) raise(event);
}

/** Enter or Space, twice on the button that has the focus, is one press too. */
function hearKey(event: MouseEvent): void {
  const { target, timeStamp } = event;
  if (target !== document.activeElement || !(target instanceof HTMLButtonElement)) return;
  if (target !== keyed?.target || timeStamp - keyed.timeStamp >= ECHO_MS)
    return void (keyed = { target, timeStamp });
  event.preventDefault();
  event.stopPropagation();
}

function raise({ clientX, clientY }: MouseEvent): void {
  lower();
  shield = Object.assign(document.createElement('div'), { className: 'tap-shield', popover: 'manual' });
  shield.style.translate = `${clientX}px ${clientY}px`;
  // Without a listener, a touch screen would pass the tap to the nearest control.
  shield.onclick = lower;
  shield.onmousedown = (event) => event.preventDefault();
  shield.onpointerdown = () => lowerIn(2 * ECHO_MS);
  keepShieldOnTop();
  lowerIn(ECHO_MS);
}

function lowerIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(lower, delay);
}

function lower(): void {
  shield?.remove();
  shield = undefined;
}
