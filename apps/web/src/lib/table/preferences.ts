import { SPEEDS } from '@freehold/protocol';
import { DEFAULT_SETTINGS, type TableSettings } from '@freehold/table';
import { CHORES } from '@freehold/views';
import { Preference } from '$lib/kit/preference.svelte.ts';

/** Whether the table makes sounds. */
export const sounds = new Preference('sounds', ['on', 'off']);

/** Whether single letters are keys. They get in the way of speech input. */
export const letterKeys = new Preference('letter-keys', ['on', 'off']);

const speed = new Preference('speed', [DEFAULT_SETTINGS.speed, ...SPEEDS]);
const chores = CHORES.map(({ setting: name }) => ({
  name,
  stored: new Preference(name, ['unset', 'on', 'off']),
}));

/** The settings that have been chosen in this browser. */
export function rememberedSettings(): Partial<TableSettings> {
  const chosen = chores.filter(({ stored }) => stored.value !== 'unset');
  return {
    ...Object.fromEntries(chosen.map(({ name, stored }) => [name, stored.value === 'on'])),
    speed: speed.value,
  };
}

/** Keeps settings for later games. */
export function rememberSettings(settings: Partial<TableSettings>): void {
  if (settings.speed) speed.value = settings.speed;
  for (const { name, stored } of chores) if (name in settings) stored.value = settings[name] ? 'on' : 'off';
}
