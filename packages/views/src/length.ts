import { playGames, simulationOf } from '@freehold/analysis';
import { isBotName } from '@freehold/bots';
import { isStep, type GameRecord, type Position } from '@freehold/engine';
import { MINUTE_MS } from '@freehold/table';
import { TRIAL_ROUNDS, type LengthEstimate } from './length-words.ts';

/** The seconds that one move is taken to last, from seeing the last one to the end of its animation. */
const SECONDS = { person: 8, computer: 1 };
/** The computer player that plays for people. */
const PERSON_LIKE = 'steady';
const MOST_GAMES = 100;
/** So many games are played however slow they are, and no more once this long has gone by. */
const FEWEST_GAMES = 12;
const PATIENCE_MS = 2500;

/** Plays trial games from a position, and says how long they would have taken at a table. It is work for a thread. */
export async function estimateLength(position: Position, now = Date.now): Promise<LengthEstimate> {
  const limit = position.options.maxRounds ?? Infinity;
  const players = position.players.map((player) => ({
    ...player,
    bot: player.bot && isBotName(player.bot) ? player.bot : PERSON_LIKE,
  }));
  const options = { ...position.options, maxRounds: Math.min(limit, TRIAL_ROUNDS) };
  const seconds = position.players.map(({ bot }) => (bot === null ? SECONDS.person : SECONDS.computer));
  const lengths: number[] = [];
  const stopAt = now() + PATIENCE_MS;

  function* numbers(): Generator<number> {
    for (let number = 1; number <= MOST_GAMES && (number <= FEWEST_GAMES || now() < stopAt); number++)
      yield number;
  }

  function count({ entries }: GameRecord): void {
    const steps = entries.filter(isStep);
    const wasCutOff =
      limit > TRIAL_ROUNDS &&
      steps.at(-1)?.facts.some((fact) => fact.type === 'game-ended' && fact.reason === 'round-limit');
    const total = steps.reduce((sum, { command }) => sum + seconds[command.seat], 0);
    lengths.push(wasCutOff ? Infinity : (total * 1000) / MINUTE_MS);
  }

  const simulation = { ...simulationOf({ ...position, players, options }, 1), rotates: false };
  await playGames(simulation, { numbers: numbers(), onRecord: count });
  const ended = lengths.filter(Number.isFinite).sort((a, b) => a - b);
  const at = (share: number): number => ended[Math.floor(share * (lengths.length - 1))] ?? Infinity;
  return {
    games: lengths.length,
    endless: lengths.length - ended.length,
    minutes: ended.length === 0 ? null : { quick: at(0.1), usual: at(0.5), slow: at(0.9) },
  };
}
