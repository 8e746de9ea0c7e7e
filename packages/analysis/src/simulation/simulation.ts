import {
  foldRecord,
  isStep,
  scriptOf,
  type Entry,
  type GameRecord,
  type Position,
  type Script,
} from '@freehold/engine';

/** Games that would go on longer stop here, unless the options set a limit of their own. */
const ROUND_LIMIT = 1000;

/** Many games from one start, as plain data. Any thread can play any of them, and gets the same game. */
export interface Simulation {
  /** Its players are the entrants, in the order given. One that is no built-in `bot` is asked from outside. */
  readonly position: Position;
  /** What has been played already. */
  readonly entries: readonly Entry[];
  /** The luck that is the same in every game. */
  readonly script: Script;
  readonly seed: number;
  /** Whether the entrants move on by one seat from each game to the next. */
  readonly rotates: boolean;
}

/** New games, with the seats rotated. */
export function simulationOf(position: Position, seed: number, roundLimit = ROUND_LIMIT): Simulation {
  const options = { ...position.options, maxRounds: position.options.maxRounds ?? roundLimit };
  return { position: { ...position, options }, entries: [], script: {}, seed, rotates: true };
}

/** Games that play on from the end of a record, each with fresh luck. Everyone keeps their seat and what they own. */
export function simulationFrom(record: GameRecord, bots: readonly string[], seed: number): Simulation {
  const { header } = record;
  const players = header.position.players.map((player, seat) => ({ ...player, bot: bots[seat] }));
  const position = { ...header.position, players };
  const given = ('seed' in header.luck && header.luck.script) || {};
  const entries = record.entries.filter((entry) => isStep(entry) || entry.note === 'round-limit-set');
  if (entries.length === 0) return { ...simulationOf(position, seed), script: given, rotates: false };

  const script = longerOf(scriptOf(record), given);
  if (foldRecord(record).rules.maxRounds === null)
    entries.push({ note: 'round-limit-set', maxRounds: ROUND_LIMIT });
  return { position, entries, script, seed, rotates: false };
}

/** What has been seen of each run of luck, or what was scripted if some of that is still to come. */
function longerOf(seen: Script, given: Script): Script {
  const longer = <Item>(one: readonly Item[] = [], other: readonly Item[] = []): readonly Item[] =>
    other.length > one.length ? other : one;
  return {
    dice: longer(seen.dice, given.dice),
    speedDice: longer(seen.speedDice, given.speedDice),
    cards: {
      chance: longer(seen.cards?.chance, given.cards?.chance),
      chest: longer(seen.cards?.chest, given.cards?.chest),
    },
    deals: longer(seen.deals, given.deals),
  };
}
