import { current, type GameState, type Seat, type SquareIndex } from '@freehold/engine';
import { parseAmount } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { formatMoney } from '@freehold/narration';
import { actionOf, auctionView, raiseOf } from '@freehold/views';
import { badgeOf, pieceOf } from '../../seats.ts';
import { Prompt } from '../../../kit/forms/prompt.tsx';
import { turned } from '../../../kit/forms/use-form.tsx';
import { joined, line, muted, spread, strong, type Line } from '../../../kit/text/line.ts';
import { choiceFor, type Choice } from '../actions.tsx';
import type { Game } from '../game.ts';
import { drawDeedName } from '../../phrase.ts';
import type { PanelContent } from './panel-content.ts';

const RAISE_KEYS = ['b', '+', '*'];

/** What is for sale, who leads, and who is still bidding. */
export function drawAuction(state: GameState, width: number): Line[] {
  const { square, building, highBid, highBidder, bidders } = current(state, 'auction');
  const lot = building
    ? line(building === 'house' ? t`One of the last houses` : t`One of the last hotels`)
    : spread(drawDeedName(state, square), muted(formatMoney(state, state.layout.prices[square])), width);
  const lead =
    highBidder === null
      ? muted('No bids yet')
      : spread(line(badgeOf(state, highBidder), ' leads'), strong(formatMoney(state, highBid)), width);
  return [
    lot,
    lead,
    line(
      muted('Still in '),
      joined(
        bidders.map((seat) => pieceOf(state, seat)),
        ' ',
      ),
    ),
  ];
}

/** A person's turn to bid. In a building auction, the cursor chooses their street. */
export function auctionContent(game: Game, seat: Seat, width: number): PanelContent {
  const { table, view } = game;
  const { state } = view;
  const { raises, streets, street, listPrice, lowest } = auctionView(state, seat, game.cursor);
  const { cash } = state.players[seat];
  const range = `from ${formatMoney(state, lowest)} to ${formatMoney(state, cash)}`;

  function ask(
    question: string,
    start: { typed?: string; fallback?: string },
    act: (amount: number) => void,
  ): void {
    const onAnswer = (text: string): string | null => {
      const amount = parseAmount(text, state.board.currency);
      const problem = amount.ok
        ? raiseOf(state, seat, amount.value, street).disabled
        : `Type an amount ${range}.`;
      if (amount.ok && !problem) act(amount.value);
      return problem;
    };
    const close = (): void => game.openDialog(null);
    game.openDialog(<Prompt title={badgeOf(state, seat)} {...{ question, onAnswer, close }} {...start} />);
  }
  const askBid = (typed: string): void =>
    ask(`Bid how much, ${range}?`, { typed }, (amount) =>
      game.send(raiseOf(state, seat, amount, street).command),
    );
  const askLimit = (): void =>
    ask(
      'Bid for me, as little as will do, up to how much?',
      { fallback: String(Math.min(cash, Math.max(lowest, listPrice))) },
      (limit) => game.report(table.bidUpTo(seat, limit, street)),
    );

  const { disabled } = raises[0];
  const choices: Choice[] = [
    ...raises.slice(0, RAISE_KEYS.length).map(({ command, label, disabled }, index) => ({
      keys: [RAISE_KEYS[index]],
      label,
      disabled,
      gives: command,
      run: () => game.send(command),
    })),
    { keys: ['0-9'], label: 'Amount', help: 'Type an amount to bid', disabled, run: () => askBid('') },
    { keys: ['a'], label: 'Bid for me up to…', disabled, run: askLimit },
    choiceFor(game, actionOf(state, { type: 'pass', seat })),
    ...(streets.length > 1 ? [streetChoice(game, streets, street)] : []),
  ];
  const site = street === undefined ? [] : [line(muted('For '), drawDeedName(state, street))];
  return {
    lines: [...drawAuction(state, width), ...site],
    choices,
    onKey: (key) => /^\d$/.test(key) && (askBid(key), true),
  };
}

function streetChoice(game: Game, streets: readonly SquareIndex[], street: SquareIndex | undefined): Choice {
  return {
    keys: ['tab'],
    label: 'Another street',
    run: () => game.pointAt(turned(streets, street ?? -1, 1)),
  };
}
