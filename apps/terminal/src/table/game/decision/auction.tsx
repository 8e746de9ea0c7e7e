import { current, type GameState, type Seat } from '@freehold/engine';
import { parseTypedAmount } from '@freehold/formats';
import { say, t } from '@freehold/i18n';
import { formatMoney, money, player } from '@freehold/narration';
import { actionOf, auctionView, raiseOf } from '@freehold/views';
import { Prompt } from '../../../kit/forms/prompt.tsx';
import { turned } from '../../../kit/forms/use-form.tsx';
import { spreadWhole, wrapped } from '../../../kit/text/block.ts';
import { joined, line, muted, spread, strong, type Line } from '../../../kit/text/line.ts';
import { drawDeedName, drawWithPieces } from '../../phrase.ts';
import { badgeOf, pieceOf } from '../../seats.ts';
import { choiceFor, type Choice, type PanelContent } from '../actions.tsx';
import type { Game } from '../game.ts';

const RAISE_KEYS = ['b', '+', '*'];

/** What is for sale, who leads, and who is still bidding. */
export function drawAuction(state: GameState, width: number): Line[] {
  const { square, building, highBid, highBidder, bidders } = current(state, 'auction');
  const lot = building
    ? wrapped(building === 'house' ? t`One of the last houses` : t`One of the last hotels`, width)
    : spreadWhole(drawDeedName(state, square), muted(formatMoney(state, state.layout.prices[square])), width);
  const lead =
    highBidder === null
      ? muted(t`No bids yet`)
      : spread(
          drawWithPieces(state, say`${player(state, highBidder)} leads`),
          strong(formatMoney(state, highBid)),
          width,
        );
  const pieces = bidders.map((seat) => pieceOf(state, seat));
  return [...lot, lead, joined([muted(t`Still in`), ...pieces], ' ')];
}

/** A person's turn to bid. In a building auction, the cursor chooses their street. */
export function auctionContent(game: Game, seat: Seat, width: number): PanelContent {
  const { table, view } = game;
  const { state } = view;
  const { raises, streets, street, listPrice, lowest } = auctionView(state, seat, game.cursor);
  const { cash } = state.players[seat];
  const [least, most] = [money(state, lowest), money(state, cash)];

  function ask(
    question: string,
    start: { typed?: string; fallback?: string },
    act: (amount: number) => void,
  ): void {
    const onAnswer = (text: string): string | null => {
      const amount = parseTypedAmount(text, state.board.currency);
      const problem = amount.ok
        ? raiseOf(state, seat, amount.value, street).disabled
        : t`Type an amount from ${least} to ${most}.`;
      if (amount.ok && !problem) act(amount.value);
      return problem;
    };
    const close = game.closeDialog;
    game.openDialog(<Prompt title={badgeOf(state, seat)} {...{ question, onAnswer, close }} {...start} />);
  }
  const askBid = (typed: string): void =>
    ask(t`Bid how much, from ${least} to ${most}?`, { typed }, (amount) =>
      game.send(raiseOf(state, seat, amount, street).command),
    );
  const askLimit = (): void =>
    ask(
      t`Bid for me, as little as will do, up to how much?`,
      { fallback: String(Math.min(cash, Math.max(lowest, listPrice))) },
      (limit) => game.report(table.bidUpTo(seat, limit, street)),
    );

  const turnStreet = (): void => game.pointAt(turned(streets, street ?? -1, 1));
  const { disabled } = raises[0];
  const choices: Choice[] = [
    ...raises.slice(0, RAISE_KEYS.length).map(({ command, label, disabled }, index) => ({
      keys: [RAISE_KEYS[index]],
      label,
      disabled,
      gives: command,
      run: () => game.send(command),
    })),
    { keys: ['0-9'], label: t`Amount`, help: t`Type an amount to bid`, disabled, run: () => askBid('') },
    { keys: ['a'], label: t`Bid for me up to…`, disabled, run: askLimit },
    choiceFor(game, actionOf(state, { type: 'pass', seat })),
    ...(streets.length > 1 ? [{ keys: ['tab'], label: t`Another street`, run: turnStreet }] : []),
  ];
  const site = street === undefined ? [] : [line(muted(t`For`), ' ', drawDeedName(state, street))];
  return {
    lines: [...drawAuction(state, width), ...site],
    choices,
    onKey: (key) => /^\d$/.test(key) && (askBid(key), true),
  };
}
