import { Preference } from './preference.svelte.ts';

/** Light, dark, or whichever the device prefers. */
export const theme = new Preference('theme', ['system', 'light', 'dark']);

/** Keeps the page in the chosen theme. The root layout calls it once. */
export function followTheme(): void {
  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
