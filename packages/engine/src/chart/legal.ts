import {
  namesSquare,
  NO_ITEMS,
  type CommandType,
  type PlainCommand,
  type SquareCommand,
} from '../commands.ts';
import { NOBODY, type Seat } from '../quantities.ts';
import { lowestBid } from '../rules/auctions.ts';
import { sitesFor } from '../rules/building.ts';
import { deedsOf } from '../rules/holdings.ts';
import { rivalsOf } from '../rules/seats.ts';
import { routesOf } from '../rules/speed-die.ts';
import { current } from '../state/agenda.ts';
import type { GameState, Wait } from '../state/state.ts';
import { refusalOf, transitionsFrom } from './fast-driver.ts';
import { FLAT_STATES } from './flatten.ts';

type OpenType = Exclude<CommandType, PlainCommand['type'] | SquareCommand['type']>;

/** A command whose amounts are the player's to choose. It is listed by its first word alone. */
export type OpenCommand = { [Type in OpenType]: PlainCommand<Type> }[OpenType];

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
      ? (type === 'move' ? routesOf(state) : deedsOf(state, seat)).map((square) => ({ type, seat, square }))
      : [{ type, seat }];
    return candidates.filter((command) => !refusalOf(state, command));
  });
}

/** The commands that the present wait takes itself, besides the free moves, leaving out those that name a square. */
export function answerTypes(state: GameState): Exclude<CommandType, SquareCommand['type']>[] {
  return transitionsFrom(state).flatMap(({ name: { source, event } }) => {
    const type = event as CommandType;
    return source === state.wait?.to && !namesSquare(type) ? [type] : [];
  });
}

/** Whether anyone may make free moves in a wait: those are the commands that it has from a group around it. */
export function isOpenToAll(wait: Wait | null): boolean {
  return !!wait && !!FLAT_STATES.get(wait.to)?.on.some(({ name }) => name.source !== wait.to);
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
