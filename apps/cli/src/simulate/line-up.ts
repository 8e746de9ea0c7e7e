import { simulationFrom, simulationOf, type Simulation, type Start } from '@freehold/analysis';
import { isBotName } from '@freehold/bots';
import { foldRecord } from '@freehold/engine';
import { counted } from '@freehold/i18n';
import { freshSeed } from '@freehold/table';
import { Failure } from '@freehold/terminal/failure';
import { readGameFile } from '../flags/game-file.ts';
import type { RuleFlags, SeatFlags } from '../flags/game-flags.ts';
import { parsePlayers, positionFromFlags } from '../flags/players.ts';
import { warnOfScale } from '../flags/scale.ts';
import { usage } from '../flags/usage.ts';

/** A simulation, with the command that runs each entrant that is an outside program. */
export interface LineUp {
  readonly simulation: Simulation;
  readonly programs: readonly (string | undefined)[];
}

/** Where new games start, and their programs. */
export type NewGames = Start & Pick<LineUp, 'programs'>;

/** One entrant. `bot` is a computer player's name, or `exec:` and a command. */
export interface Entrant {
  readonly name: string;
  readonly bot: string;
}

const USUAL_BOT = 'steady';

/** Who plays without `--players`. */
export const USUAL_PLAYERS = new Array<string>(4).fill(USUAL_BOT).join();

/** The entrants, in the order given. */
export function entrantsOf({ position, programs }: Pick<NewGames, 'position' | 'programs'>): Entrant[] {
  return position.players.map(({ name, bot }, entrant) => ({
    name,
    bot: programs[entrant] ? `exec:${programs[entrant]}` : String(bot),
  }));
}

/** New games, as the flags describe them. */
export async function newGamesOf(flags: RuleFlags & SeatFlags): Promise<NewGames> {
  const { players = USUAL_PLAYERS, seed = freshSeed() } = flags;
  const position = await positionFromFlags({ ...flags, players }, { bareBots: true });
  warnOfScale(position);
  const programs = parsePlayers(players, { bareBots: true }).map(({ program }) => program);
  return { position, seed, programs };
}

/** A simulation of those games. */
export async function lineUpOf(flags: RuleFlags & SeatFlags): Promise<LineUp> {
  const { position, seed, programs } = await newGamesOf(flags);
  return { simulation: simulationOf(position, seed), programs };
}

/** Games that play on from a file. `--players` says who plays each of its seats; without it `steady` plays for people. */
export async function lineUpFrom(file: string, flags: RuleFlags & SeatFlags): Promise<LineUp> {
  const { record } = await readGameFile(file, flags);
  const { players, result } = foldRecord(record);
  if (result)
    throw new Failure({ code: 'game-over', message: 'this game is over, so there is nothing to play', file });
  const seats = flags.players === undefined ? null : parsePlayers(flags.players, { bareBots: true });
  if (seats && seats.length !== players.length) {
    const message = `--players names ${counted(seats.length, '# player', '# players')}, but ${file} seats ${players.length}`;
    throw usage(message);
  }
  const bots = players.map(({ bot }, seat) => seats?.[seat].bot ?? (bot && isBotName(bot) ? bot : USUAL_BOT));
  const { luck } = record.header;
  const seed = flags.seed ?? ('seed' in luck ? luck.seed : freshSeed());
  return {
    simulation: simulationFrom(record, bots, seed),
    programs: seats?.map(({ program }) => program) ?? [],
  };
}
