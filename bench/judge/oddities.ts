import { completesGroup } from '@freehold/bots';
import {
  apply,
  canRaise,
  couldBuild,
  couldMortgage,
  couldOffer,
  couldSell,
  couldUnmortgage,
  NO_ITEMS,
  NOBODY,
  playInPlace,
  rivalsOf,
  type Command,
  type Game,
  type GameState,
  type Items,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';

/** A whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

const TRIES = 30;
const CHECKS = { build: couldBuild, mortgage: couldMortgage, unmortgage: couldUnmortgage, sell: couldSell };

/**
 * A legal trade that nobody thought about: some holdings for others, at any price. Most complete a group for one side or
 * both, as those that matter do. It is `null` if none is found.
 */
export function oddTrade(state: GameState, seat: Seat, random: Random): Offer | null {
  const rivals = rivalsOf(state, seat);
  let groupsWanted = [0, 1, 1, 2, 2][random(5)];
  for (let tries = 1; tries <= 3 * TRIES; tries++) {
    const to = rivals[random(rivals.length)];
    const [give, get] = [someLots(state, seat, random), someLots(state, to, random)];
    const groups =
      Number(completesGroup(state, seat, get, give)) + Number(completesGroup(state, to, give, get));
    if (tries % TRIES === 0) groupsWanted--;
    if (groups < groupsWanted || give.squares.length + get.squares.length === 0) continue;
    const payer = random(2) === 0 ? seat : to;
    const cash = Math.floor(state.players[payer].cash * Math.min(random(110) / 100, 1) ** 1.5);
    const offer =
      payer === seat
        ? { from: seat, to, give: { ...give, cash }, get }
        : { from: seat, to, give, get: { ...get, cash } };
    if (!couldOffer(state, offer)) return offer;
  }
  return null;
}

/** Sells a deed of the bank's to someone at any price, as an odd auction might. It tells whether one was left to sell. */
export function sellOddly(game: Game, random: Random): boolean {
  const { state } = game;
  const unsold = state.layout.deeds.filter((deed) => state.owners[deed] === NOBODY);
  if (unsold.length === 0) return false;
  const buyers = [state.turn.seat, ...rivalsOf(state, state.turn.seat)];
  const [square, seat] = [unsold[random(unsold.length)], buyers[random(buyers.length)]];
  const buyer = state.players[seat];
  const price = Math.floor(canRaise(state, seat) * (random(100) / 100) ** 2);
  for (const deed of buyer.deeds)
    if (buyer.cash < price) playInPlace(game, { type: 'mortgage', seat, square: deed });
  const amount = Math.min(price, buyer.cash);
  apply(state, { type: 'paid', from: seat, to: 'bank', amount, for: 'auction', square });
  apply(state, { type: 'deed-acquired', seat, square, from: 'bank', by: 'auction' });
  return true;
}

/** Builds, mortgages, lifts or sells without a thought, as far as the rules allow. */
export function manageOddly(game: Game, seat: Seat, random: Random): void {
  const { state } = game;
  const plans = [
    ['build'],
    ['mortgage', 'build'],
    ['mortgage', 'build'],
    ['unmortgage'],
    ['sell'],
    [],
  ] as const;
  for (const type of plans[random(plans.length)]) {
    for (let left = 1 + random(type === 'sell' ? 3 : 8); left > 0 && state.wait?.to === 'end'; left--) {
      const open = state.players[seat].deeds.filter((deed) => !CHECKS[type](state, seat, deed));
      if (open.length === 0) break;
      playInPlace(game, { type, seat, square: open[random(open.length)] } satisfies Command);
    }
  }
}

/** A player's holdings in up to three groups, picked at random. */
function someLots(state: GameState, seat: Seat, random: Random): Items {
  const { deeds } = state.players[seat];
  const squares = new Set<SquareIndex>();
  for (let lots = [0, 1, 1, 1, 1, 2, 2, 3][random(8)]; lots > 0 && deeds.length > 0; lots--) {
    const group = state.layout.groups[state.layout.groupOf[deeds[random(deeds.length)]]];
    if (group.squares.some((deed) => state.levels[deed] > 0)) continue;
    for (const deed of group.squares) if (state.owners[deed] === seat) squares.add(deed);
  }
  return { ...NO_ITEMS, squares: [...squares] };
}
