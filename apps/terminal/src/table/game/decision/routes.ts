import type { SquareIndex } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeRoute, type RoutesView } from '@freehold/views';
import { turned } from '../../../kit/forms/use-form.tsx';
import type { Choice } from '../actions.tsx';
import type { Game } from '../game.ts';

/** The keys that choose where the speed die leads: the arrows and Enter, and a number for each square of a bus. */
export function routeChoices(game: Game, { routes, areFew }: RoutesView): Choice[] {
  const { squares } = game.view.state.board;
  const pointed = routes.find(({ square }) => square === game.cursor);
  const reached = routes.map(({ square }): SquareIndex => square);
  const numbered = (areFew ? routes : []).map(({ square, effect, action: { command } }, place): Choice => ({
    keys: [String(place + 1)],
    label: t`${squares[square].name}: ${effect}`,
    gives: command,
    run: () => game.send(command),
  }));
  function point(key: string): void {
    const step = key === 'left' || key === 'h' ? -1 : 1;
    game.pointAt(
      pointed ? turned(reached, pointed.square, step) : reached[step > 0 ? 0 : reached.length - 1],
    );
  }
  const going: Choice[] = pointed
    ? [
        {
          keys: ['enter'],
          label: areFew ? t`Go there` : describeRoute(pointed),
          gives: pointed.action.command,
          run: () => game.send(pointed.action.command),
        },
      ]
    : [];
  return [
    ...numbered,
    { keys: ['right', 'left', 'h', 'l'], label: t`Point at a square`, run: point },
    ...going,
  ];
}
