import {
  copyState,
  NOBODY,
  playInPlace,
  STREAMS,
  type GameState,
  type Luck,
  type Rules,
} from '@freehold/engine';
import { chancesAtRoll, type Chances } from '../chances/chances.ts';
import { quietMove } from '../chances/settle.ts';

const known = new WeakMap<Rules, readonly (readonly number[])[]>();

/**
 * By seat, how lucky the awaited roll is about to be: the judge's chance after it, less the mean after all rolls. That is
 * 0 on average however wrong the judge is. So taking it from the end of a continuation leaves the mean of many as it
 * was, and removes most of their noise, as in the rollouts of backgammon programs.
 */
export function luckOfRoll(state: GameState, luck: Luck): number[] {
  const { rules, rolls, players } = state;
  const outcomes = rules.sides ** rules.dice;
  const drawn = luck.draw(STREAMS.dice, rolls, outcomes);
  const shifts = players.map(() => 0);
  const kinds = kindsOfRoll(state);
  if (kinds.length === 1) return shifts;
  for (const draws of kinds) {
    const weight = Number(draws.includes(drawn)) - draws.length / outcomes;
    chancesAfterDraw(state, luck, draws[0]).forEach((figure, seat) => (shifts[seat] += weight * figure));
  }
  return shifts;
}

/** The draws of luck, in lists for which the first can stand: each total that reaches a deed for sale or a rival's group, and the rest. */
function kindsOfRoll({
  rules,
  layout,
  owners,
  groupOwners,
  players,
  turn,
}: GameState): (readonly number[])[] {
  const { at, inJail } = players[turn.seat];
  const kinds: (readonly number[])[] = [];
  let rest: readonly number[] = [];
  drawsByTotal(rules).forEach((draws, total) => {
    const square = (at + total) % layout.size;
    const group = layout.groupOf[square];
    const isEventful =
      group >= 0 && (owners[square] === NOBODY || ![NOBODY, turn.seat].includes(groupOwners[group]));
    if (isEventful && !inJail) kinds.push(draws);
    else rest = group >= 0 ? [...draws, ...rest] : [...rest, ...draws];
  });
  return rest.length > 0 ? [...kinds, rest] : kinds;
}

function chancesAfterDraw(before: GameState, luck: Luck, dice: number): Chances {
  const draw: Luck['draw'] = (stream, number, bound) =>
    stream === STREAMS.dice && number === before.rolls ? dice : luck.draw(stream, number, bound);
  const game = { state: copyState(before), luck: { script: luck.script, draw }, facts: null };
  const { state } = game;
  playInPlace(game, { type: 'roll', seat: state.turn.seat });
  // Any figure will do that follows the roll's worth, so no time goes on an auction.
  if (state.wait?.to === 'purchase') playInPlace(game, { type: 'buy', seat: state.wait.seat });
  while (state.wait?.to === 'debt') if (playInPlace(game, quietMove(state).command)) break;
  return chancesAtRoll(state);
}

function drawsByTotal(rules: Rules): readonly (readonly number[])[] {
  const cached = known.get(rules);
  if (cached) return cached;
  const { dice, sides } = rules;
  const totals: number[][] = [];
  for (let draw = 0; draw < sides ** dice; draw++) {
    let total = dice;
    for (let die = 0; die < dice; die++) total += Math.floor(draw / sides ** die) % sides;
    (totals[total] ??= []).push(draw);
  }
  known.set(rules, totals);
  return totals;
}
