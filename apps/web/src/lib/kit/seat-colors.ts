import type { Seat } from '@freehold/engine';

const FIRST_EIGHT = ['#c4372b', '#1f62bd', '#a86400', '#7a44bd', '#0a7a85', '#b82a80', '#477a14', '#4b5563'];
const LATER_HUES = 12;

/** A seat's colour, different for each of 32 seats. White text on it is always legible. */
export function seatColor(seat: Seat): string {
  if (seat < FIRST_EIGHT.length) return FIRST_EIGHT[seat];
  const later = seat - FIRST_EIGHT.length;
  // Five hues on at each seat, so that neighbours differ most; the second dozen is darker.
  const hue = (((later * 5) % LATER_HUES) * 360) / LATER_HUES;
  return later < LATER_HUES ? `oklch(0.5 0.11 ${hue})` : `oklch(0.35 0.09 ${hue + 15})`;
}

/** A seat's colour for text and lines on the page, in either theme. */
export function seatInk(seat: Seat): string {
  const color = seatColor(seat);
  return `light-dark(color-mix(in oklab, ${color} 88%, black), color-mix(in oklab, ${color} 58%, white))`;
}
