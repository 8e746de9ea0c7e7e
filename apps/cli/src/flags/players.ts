import { BOT_NAMES, type BotName } from '@freehold/bots';
import { createPosition, type Position } from '@freehold/engine';
import { checkName, checkPosition, cleanName, matchChoice } from '@freehold/formats';
import { defaultSeats } from '@freehold/table';
import { PROGRAM_BOT } from '@freehold/terminal/files';
import type { RuleFlags, SeatFlags } from './game-flags.ts';
import { rulesFromFlags } from './rules.ts';
import { fromFlag, usage } from './usage.ts';

/** One entry of `--players`. An outside program has its command line as `program`. */
export interface SeatFromFlag {
  readonly name: string;
  readonly bot: BotName | typeof PROGRAM_BOT | null;
  readonly program?: string;
}

/** How `--players` is read. */
interface SeatReading {
  /** Every entry is a computer player, so `bot:` may be left out. */
  readonly bareBots?: boolean;
}

/** The entries of `--players` are parted by commas, except by those that a program's command has in quotes. */
const ENTRIES = /(?:^|(?<=,))(\s*exec\s*:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*)/gi;

/** The entries of `--players`, as typed. */
export function entriesOf(list: string): string[] {
  return [...list.matchAll(ENTRIES)].map(([, entry]) => entry.trim());
}

/** The seats of `--players`. A computer player is named after its kind, and numbered if there are several. */
export function parsePlayers(list: string, { bareBots = false }: SeatReading = {}): SeatFromFlag[] {
  const seats = entriesOf(list).map((entry) => seatOf(entry, bareBots));
  const namesakes = (seat: SeatFromFlag): SeatFromFlag[] =>
    seats.filter(({ name }) => name.toLowerCase() === seat.name.toLowerCase());
  return seats.map((seat) => {
    const isNumbered = seat.bot !== null && namesakes(seat).length > 1;
    return isNumbered ? { ...seat, name: `${seat.name} ${namesakes(seat).indexOf(seat) + 1}` } : seat;
  });
}

function seatOf(entry: string, bareBots: boolean): SeatFromFlag {
  if (entry === '') throw usage('--players: a name is missing between the commas');
  const [, prefix = '', rest] = /^(?:(bot|exec)\s*:\s*)?(.*)$/is.exec(entry) as RegExpExecArray;
  if (prefix.toLowerCase() === 'exec') {
    if (rest === '') throw usage('--players: exec: needs a command to run');
    return { name: PROGRAM_BOT, bot: PROGRAM_BOT, program: rest };
  }
  if (prefix === '' && !bareBots) {
    const problem = checkName(entry);
    return problem ? fromFlag({ ok: false, problem }, '--players') : { name: cleanName(entry), bot: null };
  }
  const bot = fromFlag(matchChoice(rest, BOT_NAMES, 'computer player'), '--players');
  return { name: bot, bot };
}

/** A warning for each person who has the name of a computer player, which `simulate` would take them for. */
export function warningsOn(seats: readonly SeatFromFlag[]): string[] {
  return seats.flatMap(({ name, bot }) => {
    const meant = matchChoice(name, BOT_NAMES, 'computer player');
    return bot === null && meant.ok
      ? [`"${name}" is a person. For the computer player, write bot:${meant.value}.`]
      : [];
  });
}

/** The position of a new game, from all the flags. Without `--players` it seats one person among computer players. */
export async function positionFromFlags(
  flags: RuleFlags & SeatFlags,
  reading?: SeatReading,
): Promise<Position> {
  const chosen = await rulesFromFlags(flags);
  const players =
    flags.players === undefined ? defaultSeats(chosen.rules) : parsePlayers(flags.players, reading);
  const position = createPosition({ ...chosen, players });
  const problem = checkPosition(position);
  return problem
    ? fromFlag({ ok: false, problem }, problem.path?.[0] === 'board' ? '--board' : '--players')
    : position;
}
