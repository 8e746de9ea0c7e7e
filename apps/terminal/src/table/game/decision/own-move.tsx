import type { GameState, Items, Offer, Seat } from '@freehold/engine';
import { say } from '@freehold/i18n';
import { describeItems, describeShortfall, describeWait, player } from '@freehold/narration';
import { tradeSides, type Decision } from '@freehold/views';
import { wrapped } from '../../../kit/text/block.ts';
import { line, muted, spread, type Line } from '../../../kit/text/line.ts';
import { drawDeedName, drawPhrase } from '../../phrase.ts';
import { choiceFor, type Choice, type PanelContent } from '../actions.tsx';
import { ConfirmPlan } from '../dialogs/confirm-plan.tsx';
import { PropertyManager } from '../dialogs/property-manager.tsx';
import type { Game } from '../game.ts';
import { drawPlan, priceOf } from '../plan.ts';
import { drawConsequences } from '../trade/rows.ts';
import { auctionContent } from './auction.tsx';
import { routesContent } from './routes.ts';

/** An offer with more deeds than this is told as a sentence, which takes less room. */
const DEEDS_LISTED = 9;

/** The decision panel for the person whom the game waits for. */
export function ownMoveContent(game: Game, decision: Decision, width: number): PanelContent {
  const { state } = game.view;
  const { seat, details, actions, obvious, raising, byHand } = decision;
  if (details?.kind === 'auction') return auctionContent(game, seat, width);

  if (details?.kind === 'routes') return routesContent(game, decision.prompt, details, width);
  const answers = actions
    .filter(({ disabled }) => !disabled || details?.kind !== 'debt' || details.canRaise < details.owed)
    .map((action): Choice => {
      const choice = choiceFor(game, action);
      return action === obvious ? { ...choice, keys: ['enter', ...choice.keys] } : choice;
    });
  const who = player(state, seat);
  const question = raising?.then ? say`${who}: raise the money, and buy?` : say`${who}: pay this way?`;
  const helps: (Choice | null)[] = [
    raising && {
      keys: raising.then ? ['p'] : ['enter', 'p'],
      label: raising.label,
      run: () => game.openDialog(<ConfirmPlan {...raising} question={question} close={game.closeDialog} />),
    },
    byHand === null
      ? null
      : { keys: ['m'], label: byHand, run: () => game.openDialog(<PropertyManager seat={seat} />) },
  ];
  const offered = helps.filter((help) => help !== null);
  const choices = raising && !raising.then ? [...offered, ...answers] : [...answers, ...offered];
  return { lines: drawDecision(state, decision, width), choices };
}

/** A decision's prompt and details, for its player. */
function drawDecision(state: GameState, { prompt, details }: Decision, width: number): Line[] {
  const told = wrapped(drawPhrase(prompt), width);
  switch (details?.kind) {
    case 'offer':
      return drawOffer(state, details.offer, width);
    case 'debt': {
      const { suggestion, owed, canRaise } = details;
      const shortfall = (): Line[] =>
        owed > canRaise ? wrapped(muted(describeShortfall(state, owed - canRaise)), width) : [];
      return [...told, ...(suggestion ? drawPlan(state, suggestion, width, 4) : shortfall())];
    }
    case 'auction':
    case 'routes':
    case 'mortgages':
    case undefined:
      return told;
  }
}

function drawOffer(state: GameState, offer: Offer, width: number): Line[] {
  const side = (seat: Seat, items: Items): Line[] => {
    const [who, rest] = [player(state, seat), describeItems(state, { ...items, squares: [] })];
    const isDeedsAlone = items.squares.length > 0 && items.cash === 0 && items.cards === 0;
    return [
      ...wrapped(drawPhrase(isDeedsAlone ? say`${who} gives` : say`${who} gives ${rest}`), width, 2),
      ...items.squares.map((square) =>
        spread(line(' ', drawDeedName(state, square)), muted(priceOf(state, square)), width),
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
