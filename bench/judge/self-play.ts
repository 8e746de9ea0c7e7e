import { BOTS, contextsFor, playOut, positionValues, type Bot } from '@freehold/bots';
import { playInPlace, seededLuck, type Command, type Game, type GameState } from '@freehold/engine';
import { openGame } from '../tuning/games.ts';
import type { Judged } from '@freehold/bots/learning';
import { formatOf } from './formats.ts';
import { manageOddly, oddTrade, sellOddly, type Random } from './oddities.ts';

/**
 * Is shown positions of a game, in order. What follows a `cut` one is no longer sound play, so nothing later tells what
 * that position, or any before it, was worth.
 */
export type Watcher = (state: GameState, cut: boolean) => void;

const ERRING = ['novice', 'steady', 'steady', 'casual', 'dealer', 'thrifty', 'random', 'expert'] as const;
const LONGEST_OPENING = 28;
/** One in so many rolls and ends of turns is shown; and fewer as a game drags on past `LONG_GAME` rounds. */
const ONE_IN = { roll: 6, end: 14 };
const LONG_GAME = { trading: 45, 'no-trading': 20, simple: 45 };
/** One turn in so many ends in an odd move, for each kind of game. */
const ODD_ONE_IN = [Infinity, 60, 25];

/**
 * Plays one training game, and gives each seat's share of the win. Erring players open some games, and a `searcher`, if
 * there is one, opens the rest. Then `expert` plays every seat, but for an odd move now and then.
 */
export function selfPlay(judged: Judged, seed: number, searcher: Bot | null, watch: Watcher): number[] {
  const game = openGame(formatOf(judged, seed), seed);
  const { state } = game;
  const luck = seededLuck(-seed);
  let draws = 0;
  const random: Random = (bound) => luck.draw(9, draws++, bound);
  const isDue = (oneIn: number): boolean =>
    random(1e6) * oneIn * Math.max(state.round / LONG_GAME[judged], 1) ** 2 < 1e6;
  if (searcher) openBySearch(game, searcher, seed, random);
  else if (random(5) < 2) {
    const openers = state.players.map(() => BOTS[ERRING[random(ERRING.length)]]);
    playOut(game, openers, { seed, lastRound: 1 + random(LONGEST_OPENING) });
  }
  const oddOneIn = ODD_ONE_IN[random(ODD_ONE_IN.length)];
  const contextAt = contextsFor({ seed });
  let [lastEnd, isFresh] = [-1, true];
  while (state.wait) {
    const { to } = state.wait;
    const isNewEnd = to === 'end' && lastEnd !== state.turns;
    if (isNewEnd) lastEnd = state.turns;
    if (isNewEnd && isDue(oddOneIn)) {
      watch(state, true);
      playOddly(game, random);
      isFresh = true;
      continue;
    }
    if (to === 'roll' || to === 'end') {
      if (isFresh || ((to === 'roll' || isNewEnd) && isDue(ONE_IN[to]))) watch(state, false);
      isFresh = false;
    }
    const { command } = BOTS.expert(state, contextAt(state));
    isFresh ||= command.type === 'accept';
    play(game, command);
  }
  return positionValues(state);
}

/** The searcher takes a seat, and plays until just after one of its first trades, or else up to some round. */
function openBySearch(game: Game, searcher: Bot, seed: number, random: Random): void {
  const { state } = game;
  const contextAt = contextsFor({ seed });
  const [own, lastRound] = [random(state.players.length), 5 + random(LONGEST_OPENING)];
  const rival = random(4) === 0 ? BOTS[ERRING[random(ERRING.length)]] : BOTS.expert;
  let trades = 1 + random(5);
  while (state.wait && state.round <= lastRound && trades > 0) {
    const { command } = (state.wait.seat === own ? searcher : rival)(state, contextAt(state));
    const offer = state.agenda.at(-1);
    if (command.type === 'accept' && offer?.kind === 'offer' && [offer.from, offer.to].includes(own))
      trades--;
    play(game, command);
  }
}

function playOddly(game: Game, random: Random): void {
  const { state } = game;
  const { seat } = state.turn;
  if (random(state.rules.trading ? 6 : 2) === 0 && sellOddly(game, random)) return;
  const offer = state.rules.trading && random(5) > 0 ? oddTrade(state, seat, random) : null;
  if (offer) {
    play(game, { type: 'offer', seat, to: offer.to, give: offer.give, get: offer.get });
    play(game, { type: 'accept', seat: offer.to });
    return;
  }
  manageOddly(game, seat, random);
  if (state.wait?.to === 'end') play(game, { type: 'end', seat });
}

function play(game: Game, command: Command): void {
  const refusal = playInPlace(game, command);
  if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal.code}.`);
}
