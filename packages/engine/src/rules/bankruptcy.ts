import type { Command, PlainCommand } from '../commands.ts';
import type { Seat } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import { current, pending } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { bankruptcyEndsGame } from './ending.ts';
import { emit, type Game } from './game.ts';
import { canRaise, deedsOf } from './holdings.ts';
import { openTransfer } from './mortgages.ts';
import { pay, THE_BANK } from './payments.ts';
import { isInGame } from './seats.ts';
import { sellDownTo } from './selling.ts';
import { handOver } from './trading.ts';

/** As a free move, any player still in may resign, where there is anything to lose. */
export function mayResign(state: GameState, { seat }: PlainCommand<'resign'>): Refusal | null {
  return state.rules.money ? isInGame(state, seat) : { code: 'not-in-rules', feature: 'resigning' };
}

/** The player is out, and their debt, if they have one, is closed unpaid. */
function declare(game: Game, { seat, type }: Command): void {
  const debt = pending(game.state, 'debt');
  if (debt) emit(game, { type: 'debt-closed', seat, paid: false });
  const creditors = debt?.creditors ?? THE_BANK;
  emit(game, { type: 'went-bankrupt', seat, creditors, resigned: type === 'resign' });
}

/** Buildings are sold at half price. The creditor gets the cash, the jail cards and the deeds as they stand. */
export function bankruptToPlayer(game: Game, command: Command): void {
  const { state } = game;
  const { seat } = command;
  const [creditor] = current(state, 'debt').creditors;
  const squares = deedsOf(state, seat);
  declare(game, command);
  for (const square of squares) sellDownTo(game, seat, square, 0);
  const { cash, jailCards } = state.players[seat];
  handOver(game, seat, creditor, { cash, squares, cards: jailCards.length }, 'bankruptcy');
  if (!bankruptcyEndsGame(state)) openTransfer(game, creditor, squares);
}

/** What the debtor can raise, up to the debt, is split evenly, rounded down. The rest is as for the bank. */
export function bankruptToSeveral(game: Game, command: Command): void {
  const { state } = game;
  const { seat } = command;
  const { creditors, amount } = current(state, 'debt');
  const share = Math.floor(Math.min(canRaise(state, seat), amount) / creditors.length);
  declare(game, command);
  pay(game, 'bank', seat, share * creditors.length - state.players[seat].cash, 'liquidation');
  for (const creditor of creditors) pay(game, seat, creditor, share, 'bankruptcy');
  forfeitAll(game, seat);
}

/** Everything goes back to the bank. */
export function bankruptToBank(game: Game, command: Command): void {
  declare(game, command);
  forfeitAll(game, command.seat);
}

/** Cash and buildings go to the bank, jail cards under their decks, and deeds up for auction. An overdraft stays. */
function forfeitAll(game: Game, seat: Seat): void {
  const { state } = game;
  const squares = deedsOf(state, seat);
  pay(game, seat, 'bank', state.players[seat].cash, 'bankruptcy');
  for (const held of state.players[seat].jailCards) emit(game, { type: 'card-returned', seat, ...held });
  for (const square of squares)
    if (state.levels[square] > 0) emit(game, { type: 'demolished', seat, square });
  const auctioned = state.rules.auctions && !bankruptcyEndsGame(state);
  if (squares.length > 0) emit(game, { type: 'deeds-forfeited', seat, squares, auctioned });
}
