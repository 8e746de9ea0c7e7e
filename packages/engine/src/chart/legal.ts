import {
  NO_ITEMS,
  SQUARE_COMMANDS,
  type CommandType,
  type PlainCommand,
  type SquareCommand,
} from '../commands.ts';
import { NOBODY, type Seat } from '../quantities.ts';
import { lowestBid } from '../rules/auctions.ts';
import { sitesFor } from '../rules/building.ts';
import { deedsOf } from '../rules/holdings.ts';
import { rivalsOf } from '../rules/seats.ts';
import { current } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { refusalOf, transitionsFrom } from './fast-driver.ts';

/** A command whose amounts are the player's to choose. It is listed by its first word alone. */
export interface OpenCommand {
  readonly type: 'bid' | 'offer' | 'counter';
  readonly seat: Seat;
}

/** Something that a player may do now. */
export type LegalCommand = PlainCommand | SquareCommand | OpenCommand;

/** Every command that a player may give now, by the chart's own guards. The default is the awaited player. */
export function legalCommands(state: GameState, seat: Seat = state.wait?.seat ?? NOBODY): LegalCommand[] {
  if (!state.wait || !state.players[seat]) return [];
  const types = transitionsFrom(state).map(({ name }) => name.event as CommandType);
  return types.flatMap((type): LegalCommand[] => {
    if (type === 'bid') return someBidIsLegal(state, seat) ? [{ type, seat }] : [];
    if (type === 'offer' || type === 'counter') return mayPropose(state, seat, type) ? [{ type, seat }] : [];
    const candidates = namesSquare(type)
      ? deedsOf(state, seat).map((square) => ({ type, seat, square }))
      : [{ type, seat }];
    return candidates.filter((command) => !refusalOf(state, command));
  });
}

/** The commands that the present wait takes itself, besides the free moves, leaving out those that name a deed. */
export function answerTypes(state: GameState): Exclude<CommandType, SquareCommand['type']>[] {
  return transitionsFrom(state).flatMap(({ name: { source, event } }) => {
    const type = event as CommandType;
    return source === state.wait?.to && !namesSquare(type) ? [type] : [];
  });
}

function namesSquare(type: CommandType): type is SquareCommand['type'] {
  return (SQUARE_COMMANDS as readonly string[]).includes(type);
}

function someBidIsLegal(state: GameState, seat: Seat): boolean {
  const { building } = current(state, 'auction');
  const streets = building ? sitesFor(state, seat, building) : [undefined];
  return streets.some(
    (square) => !refusalOf(state, { type: 'bid', seat, amount: lowestBid(state, square), square }),
  );
}

/** An offer of nothing is refused for being empty only when everything but its terms is in order. */
function mayPropose(state: GameState, seat: Seat, type: 'offer' | 'counter'): boolean {
  const [to] = rivalsOf(state, seat);
  return refusalOf(state, { type, seat, to, give: NO_ITEMS, get: NO_ITEMS })?.code === 'offer-empty';
}
