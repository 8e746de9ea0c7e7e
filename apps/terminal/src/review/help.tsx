import { hintFor, turnOddsFor } from '@freehold/views/help';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { sendOrAsk } from '../game/actions.tsx';
import { useGame } from '../game/game.ts';
import { layoutFor } from '../game/layout.ts';
import { drawPhrase } from '../game/phrase.ts';
import { useKeys } from '../keys/use-keys.ts';
import { Dialog, Panel } from '../screen/pane.tsx';
import { useStage } from '../screen/stage.ts';
import { insideOf, wrapped } from '../text/block.ts';
import { strong } from '../text/line.ts';

/** Help at a table that gives hints: a hint on one key, and on another the odds of the next turn. */
export function Help(): ReactElement | null {
  const { view, noteSquares, openDialog } = useGame();
  const { area } = useStage();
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
