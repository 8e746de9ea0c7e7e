import { goto } from '$app/navigation';
import type { GameRecord } from '@freehold/engine';
import { formatLink } from '@freehold/formats';
import { addressOf, linkTo } from '$lib/kit/address.ts';
import { handedOver, keyOf, type Source } from './replay-source.ts';

/** Opens a record in the replay. The address holds the whole game if it fits, so that a reload loses nothing. */
export async function goToReplay(
  record: GameRecord,
  step = 0,
  { panel, ...about }: Omit<Source, 'record'> & { panel?: string } = {},
): Promise<void> {
  const fragment = await formatLink(record);
  const query = new URLSearchParams(fragment ? {} : { file: String(Date.now()) });
  if (panel) query.set('panel', panel);
  query.set('step', String(step));
  const address = new URL(linkTo(`/replay?${query}${fragment ? `#${fragment}` : ''}`), location.href);
  handedOver.clear();
  handedOver.set(keyOf(addressOf(address)), { record, ...about });
  await goto(address);
}
