import { DEFAULT_SETTINGS, SPEEDS, type TableSettings } from '@freehold/table';
import { Preference } from '$lib/design/preference.svelte.ts';

/** Whether the table makes sounds. */
export const sounds = new Preference('sounds', ['on', 'off']);

/** Whether single letters are keys. They get in the way of speech input. */
export const letterKeys = new Preference('letter-keys', ['on', 'off']);

const ASSISTS = ['autoEnd', 'autoPass', 'quickAuctions', 'muteOffers'] as const;

const speed = new Preference('speed', [DEFAULT_SETTINGS.speed, ...SPEEDS]);
const assists = ASSISTS.map((name) => ({ name, stored: new Preference(name, ['unset', 'on', 'off']) }));

/** The settings that have been chosen in this browser. */
export function rememberedSettings(): Partial<TableSettings> {
  const chosen = assists.filter(({ stored }) => stored.value !== 'unset');
  return {
    ...Object.fromEntries(chosen.map(({ name, stored }) => [name, stored.value === 'on'])),
    speed: speed.value,
  };
}

/** Keeps settings for later games. */
export function rememberSettings(settings: Partial<TableSettings>): void {
  if (settings.speed) speed.value = settings.speed;
  for (const { name, stored } of assists) if (name in settings) stored.value = settings[name] ? 'on' : 'off';
}
