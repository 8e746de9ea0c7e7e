import { t, type Phrase } from '@freehold/i18n';
import type { TradeDraft } from '@freehold/views';
import { suggestTrade } from '@freehold/views/suggestion';
import { useState } from 'react';
import type { Binding } from '../../../kit/keys/key-table.ts';
import { useGame } from '../game.ts';

/** For the trade composer: the key that fills it with a good trade, and what there is to say until it is edited. */
export function useSuggestion(
  draft: TradeDraft,
  setDraft: (draft: TradeDraft) => void,
): { binding: Binding; why: Phrase | null } {
  const { table, view } = useGame();
  const { step } = view.state;
  const [told, setTold] = useState<{ why: Phrase; draft: TradeDraft; step: number } | null>(null);
  function suggest(): void {
    table.noteHint();
    const found = suggestTrade(view, draft.from, draft);
    if (found.draft) setDraft(found.draft);
    setTold({ why: found.why, draft: found.draft ?? draft, step });
  }
  return {
    binding: {
      keys: ['g'],
      label: t`suggest`,
      help: t`suggest a good trade, or the next one`,
      when: view.features.hints,
      run: suggest,
    },
    why: told?.draft === draft && told.step === step ? told.why : null,
  };
}
