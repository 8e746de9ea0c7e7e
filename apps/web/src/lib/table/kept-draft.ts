import type { GameState } from '@freehold/engine';
import type { TradeDraft } from '@freehold/views';
import { addressOf } from '$lib/kit/address.ts';
import { store, storedText } from '$lib/kit/storage.ts';

/** A trade that is being written, and whether its dialog is open. */
export interface KeptDraft {
  readonly draft: TradeDraft | null;
  readonly isOpen: boolean;
}

const key = (): string => `freehold:draft:${addressOf().pathname}`;

/** The draft that this tab had at this table before a reload, unless one of its players has gone since. */
export function keptDraft({ players, result }: GameState): KeptDraft | null {
  try {
    const kept: KeptDraft & { draft: TradeDraft } = JSON.parse(storedText(key(), 'sessionStorage') ?? '');
    return result || players[kept.draft.from].bankrupt || players[kept.draft.to].bankrupt ? null : kept;
  } catch {
    return null;
  }
}

/** Keeps a draft for as long as the tab, if storage allows. */
export function keepDraft(kept: KeptDraft): void {
  store(key(), JSON.stringify(kept), 'sessionStorage');
}
