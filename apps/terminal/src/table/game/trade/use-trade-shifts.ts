import type { Offer } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Table } from '@freehold/table';
import { describeShifts, tradeShifts } from '@freehold/views/help';
import { useMemo, useState } from 'react';
import type { Binding } from '../../../kit/keys/key-table.ts';
import { wrapped } from '../../../kit/text/block.ts';
import { muted, type Line } from '../../../kit/text/line.ts';
import { drawPhrase } from '../../phrase.ts';
import { useGame } from '../game.ts';

/** The tables at which it has been asked for, so that it is still on for the next offer. */
const askedAt = new WeakSet<Table>();

/** For the trade composer: how a draft would move each side's chances, and the key that shows and hides it. */
export function useTradeShifts(draft: Offer): { binding: Binding; draw(width: number): Line[] } {
  const { table, view } = useGame();
  const [isOn, setIsOn] = useState(askedAt.has(table));
  const words = useMemo(
    () => isOn && drawPhrase(describeShifts(view.state, tradeShifts(view, draft))),
    [isOn, view.state, draft],
  );
  function toggle(): void {
    askedAt[isOn ? 'delete' : 'add'](table);
    table.noteHint();
    setIsOn(!isOn);
  }
  return {
    binding: {
      keys: ['H'],
      label: t`chances`,
      help: t`show or hide how it moves each side's chances`,
      when: view.features.hints,
      shown: 'help',
      run: toggle,
    },
    draw: (width) =>
      view.features.hints
        ? wrapped(
            words || muted(t`H shows how this moves each side's chances, and g suggests a trade.`),
            width,
          )
        : [],
  };
}
