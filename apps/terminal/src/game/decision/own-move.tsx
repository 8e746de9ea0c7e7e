import { current, type GameState, type Items, type Seat } from '@freehold/engine';
import { describeItems, describeShortfall, describeWait, formatMoney } from '@freehold/narration';
import { debtView, streetsToBuildOn, suggestedRaising, tradeSides, type Decision } from '@freehold/table';
import { nameOf } from '../../board/seats.ts';
import { wrapped } from '../../text/block.ts';
import { line, muted, spread, type Line } from '../../text/line.ts';
import { choiceFor, type Choice } from '../actions.tsx';
import { ConfirmPlan } from '../dialogs/confirm-plan.tsx';
import { PropertyManager } from '../dialogs/property-manager.tsx';
import type { Game } from '../game.ts';
import { drawDeedName, drawPhrase } from '../phrase.ts';
import { drawPlan } from '../plan.ts';
import { drawConsequences } from '../trade/consequences.ts';
import { auctionContent } from './auction.tsx';
import type { PanelContent } from './panel-content.ts';

/** An offer with more deeds than this is told as a sentence, which takes less room. */
const DEEDS_LISTED = 9;

/** The decision panel for the person whom the game waits for. */
export function ownMoveContent(game: Game, decision: Decision, width: number): PanelContent {
  const { state } = game.view;
  const { seat, prompt, actions, obvious } = decision;
  if (state.wait?.to === 'bid') return auctionContent(game, seat, width);

  const lines = wrapped(drawPhrase(prompt), width);
  const choices = actions.map((action): Choice => {
    const choice = choiceFor(game, action);
    return action === obvious ? { ...choice, keys: ['enter', ...choice.keys] } : choice;
  });
  const manage = (label: string): Choice => ({
    keys: ['m'],
    label,
    run: () => game.openDialog(<PropertyManager seat={seat} />),
  });

  switch (state.wait?.to) {
    case 'end':
      return {
        lines,
        choices: [...choices, ...(streetsToBuildOn(state, seat).length > 0 ? [manage('Build')] : [])],
      };
    case 'purchase':
      return { lines, choices: [...choices, ...(obvious ? [] : raiseToBuy(game, seat))] };
    case 'offer':
      return { topic: 'an offer', lines: drawOffer(state, width), choices };
    case 'transfer':
      return { topic: 'mortgages', lines, choices: [...choices, manage('Lift…')] };
    case 'debt': {
      const { suggestion, canRaise, owed } = debtView(state);
      if (!suggestion) {
        const most = describeShortfall(state, owed - canRaise);
        return { topic: 'in debt', lines: [...lines, ...wrapped(muted(most), width)], choices };
      }
      const pay = planChoice(game, { seat, question: 'pay this way?', plan: suggestion }, 'Pay this way');
      const others = choices.filter(({ disabled }) => !disabled);
      const plan = drawPlan(state, suggestion, width, 4);
      return {
        topic: 'in debt',
        lines: [...lines, ...plan],
        choices: [{ ...pay, keys: ['enter', 'p'] }, manage('By hand'), ...others],
      };
    }
    default:
      return { lines, choices };
  }
}

function planChoice(
  game: Game,
  props: Omit<Parameters<typeof ConfirmPlan>[0], 'close'>,
  label: string,
): Choice {
  return {
    keys: ['p'],
    label,
    run: () => game.openDialog(<ConfirmPlan {...props} close={() => game.openDialog(null)} />),
  };
}

function raiseToBuy(game: Game, seat: Seat): Choice[] {
  const plan = suggestedRaising(game.view.state);
  if (!plan) return [];
  const question = 'raise the money, and buy?';
  return [planChoice(game, { seat, question, plan, then: { type: 'buy', seat } }, 'Raise the money…')];
}

function drawOffer(state: GameState, width: number): Line[] {
  const offer = current(state, 'offer');
  const side = (seat: Seat, items: Items): Line[] => {
    const rest = { ...items, squares: [] };
    const isDeedsAlone = items.squares.length > 0 && items.cash === 0 && items.cards === 0;
    return [
      ...wrapped(
        line(nameOf(state, seat), ' gives ', !isDeedsAlone && drawPhrase(describeItems(state, rest))),
        width,
        2,
      ),
      ...items.squares.map((square) =>
        spread(
          line(' ', drawDeedName(state, square)),
          muted(state.mortgaged[square] ? 'mortgaged' : formatMoney(state, state.layout.prices[square])),
          width,
        ),
      ),
    ];
  };
  const effects = tradeSides(state, offer).flatMap((one) => drawConsequences(state, one));
  const isLong = offer.give.squares.length + offer.get.squares.length > DEEDS_LISTED;
  return [
    ...(isLong
      ? wrapped(drawPhrase(describeWait(state)), width)
      : [...side(offer.from, offer.give), ...side(offer.to, offer.get)]),
    ...effects.flatMap((text) => wrapped(text, width, 2)),
  ];
}
