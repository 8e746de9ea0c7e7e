import type { GameState } from '@freehold/engine';
import type { TradeDraft } from '@freehold/views';

/** A trade that is being written, and whether its dialog is open. */
export interface KeptDraft {
  readonly draft: TradeDraft | null;
  readonly isOpen: boolean;
}

const key = (): string => `freehold:draft:${location.pathname}`;

/** The draft that this tab had at this table before a reload, unless one of its players has gone since. */
export function keptDraft({ players, result }: GameState): KeptDraft | null {
  try {
    const kept: KeptDraft & { draft: TradeDraft } = JSON.parse(sessionStorage.getItem(key()) ?? '');
    return result || players[kept.draft.from].bankrupt || players[kept.draft.to].bankrupt ? null : kept;
  } catch {
    return null;
  }
}

/** Keeps a draft for as long as the tab, if storage allows. */
export function keepDraft(kept: KeptDraft): void {
  try {
    sessionStorage.setItem(key(), JSON.stringify(kept));
  } catch {
    // It then lasts as long as the page.
  }
}
