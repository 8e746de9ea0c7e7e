import { BOT_NAMES, type BotName } from '@freehold/bots';
import { BOARDS, createPosition, RULE_SETS, type Position } from '@freehold/engine';
import { checkName, checkPosition, cleanName, matchChoice, parseSettings } from '@freehold/formats';
import { defaultSeats } from '@freehold/table';
import { Failure } from '../frame/failure.ts';
import type { RuleFlags, SeatFlags } from '../frame/game-flags.ts';
import { fromFlag } from './problem-failure.ts';
import { OUTSIDE_BOT } from './read-game.ts';
import { boardFromFlag, ruleSetFromFlag } from './rule-flags.ts';

/** One entry of `--players`. An outside program has its command line as `program`. */
export interface SeatFromFlag {
  readonly name: string;
  readonly bot: BotName | typeof OUTSIDE_BOT | null;
  readonly program?: string;
}

/** How `--players` is read. */
interface SeatReading {
  /** Every entry is a computer player, so `bot:` may be left out. */
  readonly bareBots?: boolean;
}

/** What `--rules`, `--board` and `--set` come to. The board is as the rule set plays it. */
export async function rulesFromFlags(
  flags: RuleFlags,
): Promise<Pick<Position, 'rules' | 'board' | 'options'>> {
  const rules = flags.rules === undefined ? 'classic' : ruleSetFromFlag(flags.rules);
  const options = fromFlag(parseSettings(flags.set ?? [], rules), '--set');
  const board = flags.board === undefined ? BOARDS['atlantic-city'] : await boardFromFlag(flags.board);
  return { rules, options, board: RULE_SETS[rules].boardFrom(board) };
}

/** The entries of `--players` are parted by commas, except by those that a program's command has in quotes. */
const ENTRIES = /(?:^|(?<=,))(\s*exec\s*:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*)/gi;

/** The seats of `--players`. A computer player is named after its kind, and numbered if there are several. */
export function parsePlayers(list: string, { bareBots = false }: SeatReading = {}): SeatFromFlag[] {
  const seats = [...list.matchAll(ENTRIES)].map(([, entry]) => seatOf(entry.trim(), bareBots));
  const namesakes = (seat: SeatFromFlag): SeatFromFlag[] =>
    seats.filter(({ name }) => name.toLowerCase() === seat.name.toLowerCase());
  return seats.map((seat) => {
    const isNumbered = seat.bot !== null && namesakes(seat).length > 1;
    return isNumbered ? { ...seat, name: `${seat.name} ${namesakes(seat).indexOf(seat) + 1}` } : seat;
  });
}

function seatOf(entry: string, bareBots: boolean): SeatFromFlag {
  if (entry === '')
    throw new Failure({ code: 'usage', message: '--players: a name is missing between the commas' });
  const [, prefix = '', rest] = /^(?:(bot|exec)\s*:\s*)?(.*)$/is.exec(entry) as RegExpExecArray;
  if (prefix.toLowerCase() === 'exec') {
    if (rest === '') throw new Failure({ code: 'usage', message: '--players: exec: needs a command to run' });
    return { name: OUTSIDE_BOT, bot: OUTSIDE_BOT, program: rest };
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
