import { refusalOf } from '../chart/fast-driver.ts';
import { legalCommands, type LegalCommand } from '../chart/legal.ts';
import {
  COMMAND_TYPES,
  namesSquare,
  SQUARE_COMMANDS,
  type Command,
  type CommandType,
  type Items,
} from '../commands.ts';
import type { Seat } from '../quantities.ts';
import { lowestBid } from '../rules/auctions.ts';
import { sitesFor } from '../rules/building.ts';
import { deedsOf } from '../rules/holdings.ts';
import { pending } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import type { Chance } from './chance.ts';

/** Commands that would cut games short are drawn only one time in this many. */
const RARITY: Readonly<Partial<Record<CommandType, number>>> = {
  resign: 150,
  'propose-stop': 40,
  sell: 3,
  mortgage: 4,
  offer: 3,
};

/** Any command from anyone, legal or not, on or off the board. */
export function anyCommand(state: GameState, chance: Chance): Command {
  const anySeat = (): Seat => chance.below(state.players.length + 1);
  const seat = chance.oneIn(2) ? (state.wait?.seat ?? 0) : anySeat();
  const type = chance.pick([...COMMAND_TYPES, ...SQUARE_COMMANDS]);
  const square = chance.pick([...deedsOf(state, seat), chance.below(state.layout.size + 2) - 1]);
  const amount = chance.pick([-1, 0, 0.5, 1, 60, 400, 1e12]);
  const items = (): Items => ({
    cash: chance.pick([0, 0, amount]),
    squares: [square, square].slice(chance.below(3)),
    cards: chance.pick([0, 0, 1]),
  });
  if (type === 'bid') return chance.oneIn(2) ? { type, seat, amount } : { type, seat, amount, square };
  if (type === 'offer') return { type, seat, to: anySeat(), give: items(), get: items() };
  if (type === 'counter') return { type, seat, give: items(), get: items() };
  return namesSquare(type) ? { type, seat, square } : { type, seat };
}

/** A legal command, now and then from a player who is not awaited, and now and then a resignation or a stop. */
export function anyLegalCommand(state: GameState, chance: Chance): Command {
  for (let tries = 0; tries < 100_000; tries++) {
    const listed = legalCommands(state, chance.oneIn(5) ? chance.below(state.players.length) : undefined);
    if (listed.length === 0) continue;
    const type = chance.pick([...new Set(listed.map((command) => command.type))]);
    const command = completed(state, chance, chance.pick(listed.filter((command) => command.type === type)));
    if (chance.oneIn(RARITY[type] ?? 1) && !refusalOf(state, command)) return command;
  }
  throw new Error(`No command is legal at step ${state.step}.`);
}

function completed(state: GameState, chance: Chance, command: LegalCommand): Command {
  const { type, seat } = command;
  if (type === 'bid') {
    const building = pending(state, 'auction')?.building;
    const street = building ? { square: chance.pick(sitesFor(state, seat, building)) } : undefined;
    return { type, seat, amount: lowestBid(state, street?.square) + chance.pick([0, 0, 40]), ...street };
  }
  if (type !== 'offer' && type !== 'counter') return command;
  const to = pending(state, 'offer')?.from ?? chance.below(state.players.length);
  const itemsOf = (owner: Seat): Items => ({
    cash: chance.below(2) * chance.below(Math.floor(state.players[owner].cash / 2) + 1),
    squares: deedsOf(state, owner).filter(() => chance.oneIn(5)),
    cards: chance.below(state.players[owner].jailCards.length + 1),
  });
  const terms = { seat, give: itemsOf(seat), get: itemsOf(to) };
  return type === 'offer' ? { type, to, ...terms } : { type, ...terms };
}
