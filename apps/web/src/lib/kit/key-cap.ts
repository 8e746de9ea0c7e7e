import { meaning } from '@freehold/i18n';

/** A shortcut as it is written on the player's keyboard. */
export function keyCap(shortcut: string): string {
  return shortcut === 'Enter' ? meaning('key')`Enter` : shortcut;
}
