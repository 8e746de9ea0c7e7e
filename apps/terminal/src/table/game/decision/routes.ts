import type { SquareIndex } from '@freehold/engine';
import { t, type Phrase } from '@freehold/i18n';
import { nameOf } from '@freehold/narration';
import { describeRoute, type RoutesView } from '@freehold/views';
import { turned } from '../../../kit/forms/use-form.tsx';
import { wrapped } from '../../../kit/text/block.ts';
import { drawPhrase } from '../../phrase.ts';
import type { Choice, PanelContent } from '../actions.tsx';
import type { Game } from '../game.ts';

/** The choice that the speed die gives: by the arrows and Enter, or on a bus by the number of a square. */
export function routesContent(
  game: Game,
  prompt: Phrase,
  { routes, areFew }: RoutesView,
  width: number,
): PanelContent {
  const { squares } = game.view.state.board;
  const pointed = routes.find(({ square }) => square === game.cursor);
  const reached = routes.map(({ square }): SquareIndex => square);
  const numbered = (areFew ? routes : []).map((route, place): Choice => {
    const {
      square,
      tags: [tag],
      effect,
      action,
    } = route;
    return {
      keys: [String(place + 1)],
      label: t`${nameOf(squares[square])} (${/\d/.test(tag) ? tag : effect})`,
      help: describeRoute(route),
      gives: action.command,
      run: () => game.send(action.command),
    };
  });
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
          label: t`Go there`,
          gives: pointed.action.command,
          run: () => game.send(pointed.action.command),
        },
      ]
    : [];
  const pointing = {
    keys: ['right', 'left', 'h', 'l'],
    label: t`Point`,
    help: t`Point at a square`,
    run: point,
  };
  return {
    lines: wrapped(pointed ? describeRoute(pointed) : drawPhrase(prompt), width),
    choices: [...numbered, pointing, ...going],
  };
}
