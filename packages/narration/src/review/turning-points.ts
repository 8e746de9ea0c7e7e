import type { Review, TurningPoint } from '@freehold/analysis';
import { completesGroup } from '@freehold/bots';
import { NOBODY, rentOn, reversed, type GameState, type Offer, type Seat, type Step } from '@freehold/engine';
import { list, say, sayMeaning, type Phrase } from '@freehold/i18n';
import { describeCommand } from '../commands.ts';
import { describeDice } from '../dice.ts';
import { money } from '../money.ts';
import { jailName } from '../names.ts';
import { player, players, square } from '../phrase.ts';
import { groupsWon, tradeIn } from '../reasons.ts';
import { describePlay } from './plays.ts';
import { formatChance } from './points.ts';

/** What happened at a turning point, and what it did to the chances. `state` is the game just before its step. */
export function describeTurningPoint(
  state: GameState,
  step: Step,
  point: TurningPoint,
  { chances }: Review,
): Phrase {
  const [before, after] = [chances[point.step - 1], chances[point.step]];
  const size = (seat: Seat): number => Math.abs(after[seat] - before[seat]);
  const seat = size(point.loser) > size(point.gainer) + 0.01 ? point.loser : point.gainer;
  const [event, who] = [describeEvent(state, step), player(state, seat)];
  const [from, to] = [formatChance(before[seat]), formatChance(after[seat])];
  const rose = seat === point.gainer;
  if (seat === step.command.seat && step.command.type !== 'accept')
    return rose
      ? say`${event}, and rose from ${from} to ${to}.`
      : say`${event}, and fell from ${from} to ${to}.`;
  return rose
    ? say`${event}, and ${who} rose from ${from} to ${to}.`
    : say`${event}, and ${who} fell from ${from} to ${to}.`;
}

function describeEvent(state: GameState, step: Step): Phrase {
  const { command, facts } = step;
  const mover = player(state, command.seat);
  if (command.type === 'roll')
    return facts.some(({ type }) => type === 'went-bankrupt')
      ? say`${mover} ${describeRoll(state, step)} and going bankrupt`
      : say`${mover} ${describeRoll(state, step)}`;
  if (command.type === 'resign') return say`${mover} resigned`;
  if (command.type === 'bankrupt') return say`${mover} went bankrupt`;
  if (facts.some(({ type }) => type === 'game-ended')) return say`The game was stopped`;
  if (command.type === 'end') return say`${mover} ended the turn without building more`;
  const trade = command.type === 'accept' && tradeIn(state, command);
  const made = trade ? groupsMade(state, trade) : [];
  if (made.length > 0)
    return say`${mover} ${describePlay(state, [command], 'past')}, which completed ${list(made)}`;
  const isPlay = state.wait?.to !== 'vote' && command.type !== 'withdraw';
  return isPlay
    ? say`${mover} ${describePlay(state, [command], 'past')}`
    : say`${mover} chose to ${describeCommand(state, command)}`;
}

function groupsMade(state: GameState, trade: Offer): Phrase[] {
  return [trade, reversed(trade)]
    .filter(({ from, give, get }) => completesGroup(state, from, get, give))
    .map(
      (side) =>
        sayMeaning('groups, and who won them')`${groupsWon(state, side)} for ${player(state, side.from)}`,
    );
}

function describeRoll(state: GameState, { command: { seat }, facts }: Step): Phrase {
  const move = facts.findLast((fact) => fact.type === 'moved');
  const bill = facts.find(
    (fact) =>
      fact.type === 'debt-opened' || (fact.type === 'paid' && fact.from === seat && fact.for !== 'fine'),
  );
  if (facts.some(({ type }) => type === 'jailed')) return say`was sent to ${jailName(state)}`;
  const rolled = facts.find((fact) => fact.type === 'rolled');
  if (!move && rolled?.speedDie) return say`rolled ${describeDice(rolled)}`;
  if (!move) return say`stayed in ${jailName(state)}`;
  const place = square(state, move.to);
  const arrival =
    move.by === 'card'
      ? say`drew a card that led to ${place}`
      : move.by === 'scout'
        ? say`followed the scout to ${place}`
        : say`rolled ${move.steps} to ${place}`;
  if (bill?.type === 'debt-opened')
    return say`${arrival}, owing ${players(state, bill.creditors)} ${money(state, bill.amount)}`;
  if (bill?.type === 'paid')
    return say`${arrival}, paying ${player(state, bill.to)} ${money(state, bill.amount)}`;
  if (state.layout.prices[move.to] > 0 && state.owners[move.to] === NOBODY)
    return say`${arrival}, which was for sale`;
  const danger = dangerTo(state, seat);
  return danger === undefined ? arrival : say`${arrival}, missing ${square(state, danger)}`;
}

/** The dearest square that a player's roll could have reached, if it costs more than a salary. */
function dangerTo(state: GameState, seat: Seat): number | undefined {
  const { dice, sides, salary } = state.rules;
  const rentAt = (at: number): number =>
    state.owners[at] === seat || state.owners[at] === NOBODY ? 0 : rentOn(state, at, dice);
  return Array.from(
    { length: dice * (sides - 1) + 1 },
    (_, more) => (state.players[seat].at + dice + more) % state.layout.size,
  )
    .filter((at) => rentAt(at) > salary)
    .sort((one, other) => rentAt(other) - rentAt(one))[0];
}
