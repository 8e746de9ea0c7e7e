import { hintFor, turnOddsFor } from '@freehold/views/help';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { sendOrAsk } from './actions.tsx';
import { useGame } from './game.ts';
import { layoutFor } from '../layout.ts';
import { drawPhrase } from '../phrase.ts';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { Dialog, Panel } from '../../kit/screen/pane.tsx';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { insideOf, wrapped } from '../../kit/text/block.ts';
import { strong } from '../../kit/text/line.ts';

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
      label: 'hint',
      help: 'what expert would do, and why',
      when: view.deciding !== null,
      run: () => openDialog(<Hint />),
    },
    {
      keys: ['O'],
      label: 'odds',
      help: 'show or hide where your next turn may land, and the rent at risk',
      when: !view.state.result,
      run: () => setShowsOdds(!showsOdds),
    },
  ];
  useKeys('Help', view.features.hints ? keys.map((key) => ({ ...key, shown: 'help' })) : []);

  if (!odds || !view.state.rules.money) return null;
  const rows = wrapped(drawPhrase(odds.risk), insideOf(layoutFor(area).side).width);
  return <Panel title="Rent at risk" height={rows.length + 2} flexShrink={1} draw={() => rows} />;
}

function Hint(): ReactElement | null {
  const game = useGame();
  const { view, openDialog } = game;
  const hint = useMemo(() => hintFor(view), [view.state]);
  const close = (): void => openDialog(null);
  useKeys(
    'Hint',
    [
      { keys: ['enter'], label: 'play it', run: () => (close(), hint && sendOrAsk(game, hint.command)) },
      { keys: ['escape', 'q', 'H'], label: 'close', run: close },
    ],
    { modal: true },
  );
  const paragraphs = hint
    ? [strong(drawPhrase(hint.advice)), drawPhrase(hint.reason)]
    : ['There is nothing to decide.'];
  return (
    <Dialog
      title="Hint"
      width={56}
      draw={({ width }) => paragraphs.flatMap((text) => wrapped(text, width))}
    />
  );
}
