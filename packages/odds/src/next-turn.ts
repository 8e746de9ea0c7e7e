import {
  copyState,
  DOUBLES_TO_JAIL,
  JAIL_ROLLS,
  rentOn,
  seededLuck,
  type Card,
  type DeckName,
  type Deed,
  type GameState,
  type Money,
  type Seat,
} from '@freehold/engine';
import { NEGLIGIBLE } from './arrivals.ts';
import {
  chainOf,
  isSimulated,
  standingAt,
  standingInJail,
  stayUnder,
  type Chain,
  type JailStay,
  type Move,
} from './chain.ts';
import { memory } from './memory.ts';
import { readyToRoll } from './ready.ts';
import { addMove, noTraffic, rentFrom } from './traffic.ts';
import { walkTurn } from './walker.ts';

/** What a player's next turn may hold. */
export interface NextTurn {
  /** By square, the chance of resting there at least once. The jail square's entry is visits only. */
  readonly squares: readonly number[];
  /** The chance that the turn ends in jail. */
  readonly inJail: number;
  /** The rent that they can expect to owe, as the board stands. */
  readonly rent: Money;
}

const remember = memory<Chain>();

/**
 * The odds of a player's next turn, or of the rest of this one if they have a roll to come. A jailed player rolls,
 * unless `jail` is `short`. Each card is an independent draw from those that nobody holds. With the speed die,
 * the turn is played so many `samples` times instead.
 */
export function nextTurnOdds(
  state: GameState,
  seat: Seat,
  jail: JailStay = 'long',
  samples = 2000,
): NextTurn {
  if (isSimulated(state)) return sampledTurn(state, seat, stayUnder(state, jail), samples);
  const { size } = state.layout;
  const chain = chainWithoutHeldCards(state, stayUnder(state, jail));
  const start = standingOf(state, seat);
  const traffic = noTraffic(size);
  let inJail = 0;
  visitMoves(chain, start, (move, chance) => {
    addMove(traffic, state.rules, move, chance);
    if (move.square === null) inJail += chance;
    return true;
  });
  let rent = 0;
  for (const square of state.layout.deeds) {
    const figure = state.owners[square] === seat ? 0 : rentOn(state, square, 1);
    if (figure > 0) rent += rentFrom(traffic[square], state.layout.kinds[square] as Deed['kind'], figure);
  }
  const squares = traffic.map(({ landings }, square) =>
    landings > 0 ? chanceOfReaching(chain, start, square) : 0,
  );
  return { squares, inJail, rent };
}

function sampledTurn(state: GameState, seat: Seat, stay: JailStay, samples: number): NextTurn {
  const start = readyToRoll(state, seat, doublesOf(state, seat));
  const squares = state.layout.kinds.map(() => 0);
  let [inJail, rent] = [0, 0];
  for (let sample = 0; sample < samples; sample++) {
    const stops = walkTurn(copyState(start), seededLuck(sample), stay);
    for (const square of new Set(stops.map((stop) => stop.square))) {
      if (square === null) inJail++;
      else squares[square]++;
    }
    for (const stop of stops) rent += stop.rent;
  }
  return { squares: squares.map((times) => times / samples), inJail: inJail / samples, rent: rent / samples };
}

function doublesOf({ turn }: GameState, seat: Seat): number {
  return turn.seat === seat && turn.mayRoll ? Math.min(turn.doubles, DOUBLES_TO_JAIL - 1) : 0;
}

function standingOf(state: GameState, seat: Seat): number {
  const { at, inJail, jailRolls } = state.players[seat];
  if (inJail) return standingInJail(Math.min(jailRolls, JAIL_ROLLS - 1));
  return standingAt(at, doublesOf(state, seat));
}

function chainWithoutHeldCards(state: GameState, stay: JailStay): Chain {
  const held = state.players.flatMap((player) => player.jailCards);
  const inDeck = (deck: DeckName): Card[] =>
    state.board.decks[deck].filter((_, card) => !held.some((one) => one.deck === deck && one.card === card));
  const decks = { chance: inDeck('chance'), chest: inDeck('chest') };
  return remember(state, `${stay} ${decks.chance.length} ${decks.chest.length}`, () =>
    chainOf(state, stay, decks),
  );
}

function chanceOfReaching(chain: Chain, start: number, square: number): number {
  let reached = 0;
  visitMoves(chain, start, (move, chance) => {
    if (move.square === square) reached += chance;
    return move.square !== square;
  });
  return reached;
}

/** Visits every move of one turn with its chance. `visit` says whether to go on to any roll that follows the move. */
function visitMoves(chain: Chain, start: number, visit: (move: Move, chance: number) => boolean): void {
  let rolling = new Map([[start, 1]]);
  while (rolling.size > 0) {
    const due = rolling;
    rolling = new Map();
    for (const [standing, reached] of due) {
      for (const move of chain[standing]) {
        const chance = reached * move.chance;
        if (visit(move, chance) && !move.endsTurn && chance > NEGLIGIBLE) {
          rolling.set(move.to, (rolling.get(move.to) ?? 0) + chance);
        }
      }
    }
  }
}
