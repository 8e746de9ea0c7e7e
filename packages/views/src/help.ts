import { chancesAfter, winningChances } from '@freehold/analysis';
import {
  meanRoll,
  pending,
  rentOn,
  type Command,
  type GameState,
  type Offer,
  type Seat,
} from '@freehold/engine';
import { capitalized, say, sentences, type Phrase } from '@freehold/i18n';
import {
  describeCommand,
  describePlay,
  formatChance,
  formatPoints,
  money,
  player,
  square,
} from '@freehold/narration';
import { isSimulated, nextTurnOdds } from '@freehold/odds';
import type { Table, TableView } from '@freehold/table';
import { explainMove } from './reasons.ts';
import { draftCommand } from './trade.ts';

/** What `master` would do in a person's place. */
export interface Hint {
  readonly command: Command;
  /** The move, as a sentence that starts with its verb. */
  readonly advice: Phrase;
  readonly reason: Phrase;
}

/** What a player's next turn may hold. */
export interface TurnOdds {
  /** By square, the chance of landing there. The jail square's entry counts being sent to jail too. */
  readonly squares: readonly number[];
  /** The same, as a tint from 0 to 1 and a figure, which is empty where the chance is slight. */
  readonly heat: { readonly strength: number; readonly label: string }[];
  /** The rent at risk, as a sentence. It says so if the odds are simulated. */
  readonly risk: Phrase;
}

/** How a trade would move one player's chance of winning. */
export interface TradeShift {
  readonly seat: Seat;
  readonly before: number;
  readonly after: number;
}

const SLIGHT = 0.005;

/** A hint for the decision that is open at a table; `null` if none is, or the table gives no hints. */
export async function hintFor(table: Pick<Table, 'view' | 'advice'>): Promise<Hint | null> {
  const { state, deciding, features } = table.view();
  if (!features.hints || deciding === null || !state.wait) return null;
  if (state.wait.to === 'vote') return voteHint(state, deciding);
  const move = await table.advice();
  if (!move) return null;
  const { command } = move;
  const namesDeed = ['buy', 'decline', 'bid'].includes(command.type);
  const [verb, ...rest] = namesDeed
    ? describePlay(state, [command], 'plain')
    : describeCommand(state, command);
  const advice = say`${[{ ...verb, text: capitalized(verb.text) }, ...rest]}.`;
  return { command, advice, reason: explainMove(move) };
}

/** Stopping is right for whoever it would make the winner, and for nobody else. */
function voteHint(state: GameState, seat: Seat): Hint {
  const ayes = (pending(state, 'vote')?.voters ?? []).map((voter): Command => ({
    type: 'accept',
    seat: voter,
  }));
  const [now, stopped] = [winningChances(state)[seat], chancesAfter(state, ayes)?.[seat] ?? 0];
  const reason =
    stopped > 0
      ? say`Stopping now would be a win, and playing on wins ${formatChance(now)} of the time.`
      : say`Stopping now would be a loss, and playing on wins ${formatChance(now)} of the time.`;
  return stopped > now
    ? { command: { type: 'accept', seat }, advice: say`Agree to stop.`, reason }
    : { command: { type: 'reject', seat }, advice: say`Play on.`, reason };
}

/** The odds of the next turn of the person at a table, or of the rest of this one; `null` if nobody here is playing. */
export function turnOddsFor({ state, seats, deciding, features }: TableView): TurnOdds | null {
  const playing = seats.filter((seat) => !state.players[seat].bankrupt);
  const seat = deciding ?? playing.find((one) => one >= state.turn.seat) ?? playing.at(0);
  if (!features.hints || seat === undefined || state.result) return null;
  if (state.wait?.to === 'route' && seat === state.turn.seat) {
    const squares = state.board.squares.map(() => 0);
    const risk = say`The odds come back once ${player(state, seat)} has chosen a square.`;
    return { squares, heat: squares.map(() => ({ strength: 0, label: '' })), risk };
  }
  const odds = nextTurnOdds(state, seat);
  const squares = odds.squares.map((chance, at) => chance + (at === state.layout.jail ? odds.inJail : 0));
  const rentAt = (at: number): number =>
    state.owners[at] === seat ? 0 : rentOn(state, at, meanRoll(state.rules));
  const [worst] = state.layout.deeds
    .filter((at) => rentAt(at) > 0 && squares[at] > 0)
    .sort((one, other) => rentAt(other) * squares[other] - rentAt(one) * squares[one]);
  const name = player(state, seat);
  const risk =
    worst === undefined
      ? say`${name} has no rent at risk next turn.`
      : say`${name} can expect to pay ${money(state, odds.rent)} in rent next turn. The main risk is ${money(state, rentAt(worst))} on ${square(state, worst)}, at ${formatChance(squares[worst])}.`;
  const most = Math.max(...squares);
  const heat = squares.map((chance) => ({
    strength: chance / most,
    label: chance < SLIGHT ? '' : formatChance(chance),
  }));
  return {
    squares,
    heat,
    risk: sentences(risk, isSimulated(state) && say`With the speed die, these odds are simulated.`),
  };
}

/** How a trade that is being written, or has been offered, would move each side's chances; `null` if it cannot stand. */
export function tradeShifts({ state, features }: TableView, offer: Offer): TradeShift[] | null {
  if (!features.hints) return null;
  const open = pending(state, 'offer');
  const accept: Command = { type: 'accept', seat: offer.to };
  const isOpen = open?.from === offer.from;
  const after = chancesAfter(
    state,
    isOpen ? [accept] : [draftCommand({ ...offer, counter: open !== null }), accept],
  );
  const before = after && winningChances(state);
  return before && [offer.from, offer.to].map((seat) => ({ seat, before: before[seat], after: after[seat] }));
}

/** How a trade would move the chances, as a sentence. */
export function describeShifts(state: GameState, shifts: readonly TradeShift[] | null): Phrase {
  if (!shifts) return say`The chances show once the offer can stand.`;
  const [one, other] = shifts.map(
    ({ seat, before, after }) =>
      say`${player(state, seat)} ${formatChance(before)} to ${formatChance(after)} (${formatPoints((Math.round(100 * after) - Math.round(100 * before)) / 100)})`,
  );
  return say`Chance of winning: ${one}, ${other}.`;
}
