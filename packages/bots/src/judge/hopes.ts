import { NOBODY, type GameState, type Seat } from '@freehold/engine';
import { countOf, THREE_HOUSES } from '../habits/groups.ts';
import type { Ground, Site } from './ground.ts';
import { MOST_PLAYERS, SPLIT_COUNT, SPLITS, type Ledger } from './standing.ts';

/** For each pair of places, the best and the second best group that the two hold between them, as the first values them. */
const best = new Float64Array(MOST_PLAYERS * MOST_PLAYERS);
const second = new Float64Array(MOST_PLAYERS * MOST_PLAYERS);

/** Enters what each player may make of the colour groups that nobody holds whole. */
export function enterHopes(ledger: Ledger, state: GameState, ground: Ground): void {
  const { standings, count } = ledger;
  if (!state.rules.wholeGroups) return;
  for (let place = 0; place < count * count; place++) best[place] = second[place] = 0;
  for (let index = 0; index < ground.sites.length; index++)
    if (ledger.holders[index] < 0) enterSplit(ledger, state, ground, ground.sites[index]);
  for (let place = 0; place < count; place++) {
    const standing = standings[place];
    for (let rival = 0; rival < count; rival++) {
      const [own, theirs] = [place * count + rival, rival * count + place];
      standing.bestPurchase = Math.max(standing.bestPurchase, best[own]);
      const swap = (best[own] + second[own]) / 2;
      if (second[own] === 0 || swap <= standing.bestSwap) continue;
      standing.bestSwap = swap;
      standing.swapPrice = (best[theirs] + second[theirs]) / 2;
    }
  }
}

function enterSplit(ledger: Ledger, { owners, rules }: GameState, { economy }: Ground, site: Site): void {
  const { squares, promise, levelCost } = site;
  const unsold = countOf(owners, squares, NOBODY);
  if (unsold === squares.length) return;
  for (let place = 0; place < ledger.count; place++) {
    const standing = ledger.standings[place];
    const held = countOf(owners, squares, standing.seat);
    if (held === 0) {
      if (rules.trading) standing.outside += promise * (1 - unsold / squares.length);
      continue;
    }
    const rival = onlyRival(owners, squares, standing.seat);
    const split = splitOf(held, squares.length - held, unsold, rival);
    if (split === SPLITS.oneToBuy) markKey(ledger, owners, site, standing.seat);
    if (!rules.trading && split > SPLITS.moreToBuy) continue;
    const means = Math.max(standing.soonFunds, 0) + economy.unit;
    const within = (promise * means) / (means + THREE_HOUSES * levelCost);
    standing.hopes[split] += promise;
    standing.hopes[SPLIT_COUNT + split] += within;
    if (unsold > 0 || rival === NOBODY) continue;
    const pair = place * ledger.count + ledger.places[rival];
    second[pair] = Math.max(second[pair], Math.min(best[pair], within));
    best[pair] = Math.max(best[pair], within);
  }
}

function splitOf(held: number, lacking: number, unsold: number, rival: Seat): number {
  if (lacking === unsold) return lacking === 1 ? SPLITS.oneToBuy : SPLITS.moreToBuy;
  if (unsold > 0) return SPLITS.contested;
  if (rival === NOBODY) return SPLITS.share;
  return held === lacking ? SPLITS.half : held > lacking ? SPLITS.oneToTrade : SPLITS.blocker;
}

/** The one other player with streets among some; `NOBODY` if there is none, or more than one. */
function onlyRival(owners: readonly Seat[], squares: Site['squares'], seat: Seat): Seat {
  let rival = NOBODY;
  for (let place = 0; place < squares.length; place++) {
    const owner = owners[squares[place]];
    if (owner === seat || owner === NOBODY) continue;
    if (rival !== NOBODY && rival !== owner) return NOBODY;
    rival = owner;
  }
  return rival;
}

function markKey(ledger: Ledger, owners: readonly Seat[], { squares, promise }: Site, seat: Seat): void {
  for (let place = 0; place < squares.length; place++) {
    if (owners[squares[place]] !== NOBODY) continue;
    ledger.keys[squares[place]] = promise;
    ledger.keyHolders[squares[place]] = seat;
  }
}
