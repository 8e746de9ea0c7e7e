import { BOARDS, RULE_SET_NAMES, RULE_SETS, type Board, type BoardName } from '@freehold/engine';
import { formatBoardLink, matchChoice, parseBoardLink, parseSettings, type Parsed } from '@freehold/formats';
import { formatNumber, t } from '@freehold/i18n';
import { LEVELS } from '@freehold/narration';
import { changedOptions } from '../presets.ts';
import { BLANK_QUESTION, MOST_GAMES, obstacleToAsking, type Question, type Side } from './question.ts';

/** What an address asks; or why it cannot be read. */
export type Asked = { readonly question: Question } | { readonly problem: string };

/** Each side's keys start with its letter: `b.auctions=false`. */
const LETTERS = ['a', 'b'] as const;
const OWN_KEYS = ['rules', 'board', 'seats'];
const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];
const [STANDARD] = BLANK_QUESTION.sides;

/** What stops the reading of an address. */
class Unreadable extends Error {}

/** A question as the query of an address, with only what is not standard. A board of one's own is named `own`. */
export function queryOf({ sides, level, games, seed }: Question): string {
  const query = new URLSearchParams();
  sides.forEach((side, place) => {
    const set = (key: string, value: unknown): void =>
      query.set(`${LETTERS[place]}.${key}`, String(value ?? 'none'));
    if (side.rules !== STANDARD.rules) set('rules', side.rules);
    if (nameOf(side.board) !== nameOf(STANDARD.board)) set('board', nameOf(side.board) ?? 'own');
    if (side.seats !== STANDARD.seats) set('seats', side.seats);
    for (const name of changedOptions(side)) set(name, side.options[name]);
  });
  if (level !== BLANK_QUESTION.level) query.set('players', level);
  if (games !== BLANK_QUESTION.games) query.set('games', String(games));
  if (seed !== BLANK_QUESTION.seed || query.size === 0) query.set('seed', String(seed));
  return `?${query}`;
}

/** The query, and then any board of one's own in the fragment, which no server sees. `null` if a board is too long. */
export async function addressOfQuestion(question: Question): Promise<string | null> {
  const fragment = new URLSearchParams();
  for (const [place, { board }] of question.sides.entries()) {
    if (nameOf(board)) continue;
    const link = await formatBoardLink(board);
    if (link === null) return null;
    fragment.set(LETTERS[place], link);
  }
  return queryOf(question) + (fragment.size > 0 ? `#${fragment}` : '');
}

/** Reads the query and the fragment of an address. `null` if they ask nothing. */
export async function questionAt({ search, hash }: Pick<URL, 'search' | 'hash'>): Promise<Asked | null> {
  const [query, fragment] = [search, hash].map((part) => new URLSearchParams(part.slice(1)));
  if (![...query.keys()].some((key) => /^([ab]\..*|players|games|seed)$/.test(key))) return null;
  try {
    const question: Question = {
      sides: [await sideIn(query, fragment, 'a'), await sideIn(query, fragment, 'b')],
      level: valueOf(matchChoice(query.get('players') ?? BLANK_QUESTION.level, LEVELS, t`computer player`)),
      games: numberIn(query, 'games', 1, MOST_GAMES) ?? BLANK_QUESTION.games,
      seed: numberIn(query, 'seed', 0, Number.MAX_SAFE_INTEGER) ?? BLANK_QUESTION.seed,
    };
    const problem = obstacleToAsking(question);
    return problem ? { problem } : { question };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { problem: thrown.message };
    throw thrown;
  }
}

async function sideIn(query: URLSearchParams, fragment: URLSearchParams, letter: string): Promise<Side> {
  const rules = valueOf(
    matchChoice(query.get(`${letter}.rules`) ?? STANDARD.rules, RULE_SET_NAMES, t`rule set`),
  );
  const boardName = query.get(`${letter}.board`) ?? BOARD_NAMES[0];
  const board =
    boardName === 'own'
      ? valueOf(await parseBoardLink(fragment.get(letter) ?? ''))
      : BOARDS[valueOf(matchChoice(boardName, BOARD_NAMES, t`board`))];
  const settings = [...query]
    .filter(([key]) => key.startsWith(`${letter}.`) && !OWN_KEYS.includes(key.slice(2)))
    .map(([key, value]) => `${key.slice(2)}=${value}`);
  const { minPlayers, maxPlayers } = RULE_SETS[rules];
  return {
    rules,
    board,
    options: valueOf(parseSettings(settings, rules, board.currency)),
    seats: numberIn(query, `${letter}.seats`, minPlayers, maxPlayers) ?? STANDARD.seats,
  };
}

function numberIn(query: URLSearchParams, key: string, least: number, most: number): number | null {
  const text = query.get(key);
  if (text === null) return null;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Unreadable(t`“${key}” must be a whole number from ${least} to ${formatNumber(most)}.`);
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (parsed.ok) return parsed.value;
  throw new Unreadable(parsed.problem.message);
}

function nameOf(board: Board): BoardName | undefined {
  return BOARD_NAMES.find((name) => BOARDS[name] === board);
}
