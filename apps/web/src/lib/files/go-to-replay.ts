import { goto } from '$app/navigation';
import type { GameRecord } from '@freehold/engine';
import { formatLink } from '@freehold/formats';
import { handedOver, keyOf, type Source } from './replay-source.ts';

/** Opens a record in the replay. The address holds the whole game if it fits, so that a reload loses nothing. */
export async function goToReplay(
  record: GameRecord,
  step = 0,
  { panel, ...about }: Omit<Source, 'record'> & { panel?: string } = {},
): Promise<void> {
  const address = new URL('/replay', location.href);
  const fragment = await formatLink(record);
  if (fragment) address.hash = fragment;
  else address.searchParams.set('file', String(Date.now()));
  if (panel) address.searchParams.set('panel', panel);
  address.searchParams.set('step', String(step));
  handedOver.clear();
  handedOver.set(keyOf(address), { record, ...about });
  await goto(address);
}
