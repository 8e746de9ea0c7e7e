import { playInPlace, startInPlace, type Observer } from '../chart/fast-driver.ts';
import type { Command } from '../commands.ts';
import type { Fact } from '../facts.ts';
import { seededLuck } from '../luck/luck.ts';
import { RULES_REVISION, type GameRecord, type Step } from '../record/record.ts';
import type { Position } from '../setup/position.ts';
import { initialState } from '../state/initial.ts';
import type { GameState } from '../state/state.ts';
import { chanceFrom } from './chance.ts';
import { anyLegalCommand } from './commands.ts';
import { bankOutflow, brokenInvariants, moneyInPlay } from './invariants.ts';
import { randomPosition } from './positions.ts';

/** How a checked game is played. By default it is a short one, from a random position, by random legal commands. */
export interface CheckedGameOptions {
  readonly position?: Position;
  readonly choose?: (state: GameState) => Command;
  readonly observer?: Observer;
}

/** No turn of players who mean to play on is this long. */
const LONGEST_TURN = 50_000;

/** Plays a seeded game to its end, and throws at the first refusal, broken invariant or turn that never ends. */
export function playChecked(seed: number, options: CheckedGameOptions = {}): GameRecord {
  const chance = chanceFrom(seed);
  const {
    position = randomPosition(seed, 12),
    choose = (now): Command => anyLegalCommand(now, chance),
    observer,
  } = options;
  const [state, luck] = [initialState(position), seededLuck(seed)];
  const opening: Fact[] = [];
  let money = moneyInPlay(state);
  const check = (facts: readonly Fact[], ...faults: string[]): void => {
    money += bankOutflow(facts);
    faults.push(...brokenInvariants(state), ...(money === moneyInPlay(state) ? [] : ['Money is conserved']));
    if (faults.length > 0) throw new Error(`Seed ${seed}, step ${state.step}: ${faults.join('; ')}`);
  };
  startInPlace({ state, luck, facts: opening }, observer);
  check(opening);
  const entries: Step[] = [];
  for (let turnBegan = 0; state.wait;) {
    const [command, turns, facts]: [Command, number, Fact[]] = [choose(state), state.turns, []];
    const refusal = playInPlace({ state, luck, facts }, command, observer);
    if (refusal) check([], `${JSON.stringify(command)} was refused: ${refusal.code}`);
    if (state.turns !== turns) turnBegan = state.step;
    check(facts, ...(state.step - turnBegan > LONGEST_TURN ? ['Every turn ends'] : []));
    entries.push({ step: state.step, command, facts });
  }
  return { header: { revision: RULES_REVISION, position, luck: { seed }, opening }, entries };
}
