import { BOTS, contextsFor } from '@freehold/bots';
import {
  CHART,
  foldRecord,
  nodesIn,
  optionNamesOf,
  OPTIONS,
  verifyRecord,
  type Command,
  type GameRecord,
  type GameState,
} from '@freehold/engine';
import { anyLegalCommand, chanceFrom, playChecked, randomPosition } from '@freehold/engine/testing';
import { formatRecord, parseRecord } from '@freehold/formats';

/** What a soak saw. It throws instead at the first exception, deadlock, broken invariant or record that fails to verify. */
export interface SoakReport {
  readonly steps: number;
  readonly verified: number;
  /** How often each state of the chart was reached. */
  readonly visits: ReadonlyMap<string, number>;
  /** How many games had each option at other than its default. */
  readonly options: ReadonlyMap<string, number>;
  /** How many games ended for each reason. */
  readonly endings: ReadonlyMap<string, number>;
}

const MAX_ROUNDS = 150;
const VERIFY_ONE_IN = 40;
/** Computer players never resign, propose to stop or act out of turn, so one step in this many is anyone's legal command. */
const STRAY_ONE_IN = 25;

function count(tally: Map<string, number>, key: string): void {
  tally.set(key, (tally.get(key) ?? 0) + 1);
}

function savedAndOpened(record: GameRecord): GameRecord {
  const parsed = parseRecord(formatRecord(record));
  if (!parsed.ok) throw new Error(`A record does not open: ${parsed.problem.message}`);
  return parsed.value.record;
}

/** Seats `random` and `steady` players by chance. */
function playersFor(seed: number, seats: number): (state: GameState) => Command {
  const chance = chanceFrom(-1 - seed);
  const bots = Array.from({ length: seats }, () => (chance.oneIn(2) ? BOTS.random : BOTS.steady));
  const contextAt = contextsFor({ seed });
  return (state) => {
    if (chance.oneIn(STRAY_ONE_IN)) return anyLegalCommand(state, chance);
    const context = contextAt(state);
    return bots[context.seat](state, { ...context, agreesToStop: chance.oneIn(4) }).command;
  };
}

/** Plays games from seed 0 up, over random rule sets, boards, options and numbers of players, checking every step. */
export function soak(games: number, onGame?: (played: number) => void): SoakReport {
  const innermost = nodesIn(CHART).filter(({ node }) => !('states' in node) && node.id !== 'seated');
  const visits = new Map(innermost.map(({ node }) => [node.id, 0]));
  const endings = new Map<string, number>();
  const options = new Map(Object.keys(OPTIONS).map((name) => [name, 0]));
  let [steps, verified] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const position = randomPosition(seed, MAX_ROUNDS);
    for (const name of optionNamesOf(position.rules))
      if (position.options[name] !== OPTIONS[name].default) count(options, name);
    const choose = playersFor(seed, position.players.length);
    const record = playChecked(seed, { position, choose, observer: ({ target }) => count(visits, target) });
    count(endings, foldRecord(record).result?.reason ?? 'unfinished');
    steps += record.entries.length;
    if (seed % VERIFY_ONE_IN === 0) {
      const mismatch = verifyRecord(savedAndOpened(record));
      if (mismatch) throw new Error(`Seed ${seed} does not verify: ${JSON.stringify(mismatch)}`);
      verified++;
    }
    onGame?.(seed + 1);
  }
  return { steps, verified, visits, options, endings };
}
