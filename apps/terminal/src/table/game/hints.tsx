import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { hintFor, turnOddsFor, type Hint as Advice } from '@freehold/views/help';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { Dialog, Panel } from '../../kit/screen/pane.tsx';
import { useDialogKeys, useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { insideOf, wrapped } from '../../kit/text/block.ts';
import { muted, strong } from '../../kit/text/line.ts';
import { layoutFor } from '../layout.ts';
import { drawPhrase } from '../phrase.ts';
import { sendOrAsk } from './actions.tsx';
import { useGame } from './game.ts';

/** Help at a table that gives hints: a hint on one key, and on another the odds of the next turn. */
export function Hints(): ReactElement | null {
  const { view, noteSquares, openDialog } = useGame();
  const { area } = useScreen();
  const [showsOdds, setShowsOdds] = useState(false);
  const odds = useMemo(() => (showsOdds ? turnOddsFor(view) : null), [showsOdds, view.state]);
  useLayoutEffect(() => {
    const notes = odds?.heat.map(({ label }, square) => [square, label] as const);
    noteSquares(notes ? new Map(notes) : null);
  }, [odds]);

  const keys = [
    {
      keys: ['H'],
      label: t`hint`,
      help: t`what master would do, and why`,
      when: view.deciding !== null,
      run: () => openDialog(<Hint />),
    },
    {
      keys: ['O'],
      label: t`odds`,
      help: t`show or hide where your next turn may land, and the rent at risk`,
      when: !view.state.result,
      run: () => setShowsOdds(!showsOdds),
    },
  ];
  useKeys(t`Help`, view.features.hints ? keys.map((key) => ({ ...key, shown: 'help' })) : []);

  if (!odds || !view.state.rules.money) return null;
  const rows = wrapped(drawPhrase(odds.risk), insideOf(layoutFor(area).side).width);
  return <Panel title={t`Rent at risk`} height={rows.length + 2} flexShrink={1} draw={() => rows} />;
}

function Hint(): ReactElement | null {
  const game = useGame();
  const { table, view, closeDialog: close } = game;
  const [found, setFound] = useState<{ state: GameState; hint: Advice | null; failure?: string }>();
  useEffect(() => {
    const { state } = view;
    hintFor(table).then(
      (hint) => setFound({ state, hint }),
      ({ message }: Error) => setFound({ state, hint: null, failure: message }),
    );
  }, [table, view.state]);
  const { hint, failure } = found?.state === view.state ? found : {};

  useDialogKeys(t`Hint`, [
    {
      keys: ['enter'],
      label: t`play it`,
      when: hint !== undefined,
      run: () => (close(), hint && sendOrAsk(game, hint.command)),
    },
    { keys: ['escape', 'q', 'H'], label: t`close`, run: close },
  ]);
  const paragraphs = hint
    ? [strong(drawPhrase(hint.advice)), drawPhrase(hint.reason)]
    : [hint === undefined ? muted(t`Thinking…`) : (failure ?? t`There is nothing to decide.`)];
  return (
    <Dialog
      title={t`Hint`}
      width={56}
      draw={({ width }) => paragraphs.flatMap((text) => wrapped(text, width))}
    />
  );
}
