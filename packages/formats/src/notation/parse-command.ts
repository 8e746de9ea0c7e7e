import { COMMAND_TYPES, NO_ITEMS, PLAIN_COMMANDS } from '@freehold/engine';
import type { Board, Command, CommandType, Items, PlainCommand, Seat, SquareIndex } from '@freehold/engine';
import { formatNumber, t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { attempt, reject, type Parsed } from '../problem.ts';
import { fold } from '../text/fold.ts';
import { findChoice, readChoice } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';
import { readAmount, withoutSign } from './amount.ts';
import { readPlayer, type NamedPlayers } from './players.ts';
import { readSquare } from './squares.ts';

/** What gives the names in a command their meaning. A game's state and a position both do. */
export interface Names {
  readonly board: Board;
  readonly players: NamedPlayers;
  readonly wait?: { readonly seat: Seat } | null;
}

/** The first word of every command. */
export const COMMAND_WORDS: readonly CommandType[] = COMMAND_TYPES;

const TWO_WORD_COMMANDS = PLAIN_COMMANDS.filter((type) => type.includes('-'));

/**
 * Reads a command in the notation. It is the command of the player that it starts with (`Bo: build 39`), or else of
 * `seat`, or else of the awaited player. Whether the rules allow it is for the engine to say.
 */
export function parseCommand(text: string, names: Names, seat?: Seat): Parsed<Command> {
  return attempt(() => readMove(text, names, seat));
}

/** A command that may start with its player. */
export function readMove(text: string, names: Names, seat: Seat = names.wait?.seat ?? 0): Command {
  if (text.length > LIMITS.commandLength) {
    reject('past-limit', t`A command may have ${formatNumber(LIMITS.commandLength)} characters at most.`);
  }
  const colon = text.indexOf(':');
  if (colon < 0) return readCommand(text, names, seat);
  const player = attempt(() => readPlayer(text.slice(0, colon), names.players));
  if (player.ok) return readCommand(text.slice(colon + 1), names, player.value);
  // The colon may belong to a square's name.
  const whole = attempt(() => readCommand(text, names, seat));
  return whole.ok ? whole.value : reject(player.problem.code, player.problem.message);
}

/** A command without its player. */
export function readCommand(text: string, names: Names, seat: Seat): Command {
  const words = text.trim().split(/\s+/);
  if (words[0] === '') reject('bad-command', t`The command is missing. Try roll, or build Boardwalk.`);
  const spaced = words.length === 2 ? findChoice(words.join('-'), TWO_WORD_COMMANDS) : undefined;
  if (spaced) return { type: spaced, seat };

  const type = readChoice(words[0], COMMAND_WORDS, t`command`);
  const rest = words.slice(1);
  switch (type) {
    case 'build':
    case 'sell':
    case 'mortgage':
    case 'unmortgage':
    case 'move':
      if (rest.length === 0) reject('bad-command', t`Say which square: ${type} SQUARE.`);
      return { type, seat, square: readSquare(rest.join(' '), names.board) };
    case 'bid':
      return readBid(rest, names.board, seat);
    case 'offer':
      return readOffer(rest, names, seat);
    case 'counter':
      return { type, seat, ...readTerms(rest, names.board, 'counter') };
    default:
      if (type === 'pay' && rest.length > 0)
        reject('bad-command', t`Write pay-fine to leave jail, or pay alone to answer a card.`);
      if (rest.length > 0)
        reject('bad-command', t`Nothing may follow ${type}, as ${quoted(rest.join(' '))} does.`);
      return { type, seat } satisfies PlainCommand;
  }
}

function readBid(words: readonly string[], board: Board, seat: Seat): Command {
  if (words.length === 0) reject('bad-command', t`Say how much: bid AMOUNT.`);
  const length = amountLength(words, board);
  const amount = readAmount(words.slice(0, length).join(' '), board.currency);
  if (words.length === length) return { type: 'bid', seat, amount };
  return { type: 'bid', seat, amount, square: readSquare(words.slice(length).join(' '), board) };
}

/** An amount is two words if its sign stands apart. `K Street` is a square, even where the sign is K. */
function amountLength([first, ...rest]: readonly string[], { currency, squares }: Board): number {
  if (rest.length === 0) return 1;
  if (!/\d/.test(first)) return 2;
  const isSign = withoutSign(`0 ${rest[0]}`, currency)?.trim() === '0';
  return isSign && !squares.some(({ name }) => fold(name) === fold(rest.join(''))) ? 2 : 1;
}

function isHalf(word: string): boolean {
  return /^(give|get)$/i.test(word);
}

function readOffer(words: readonly string[], { board, players }: Names, seat: Seat): Command {
  const found = words.findIndex(isHalf);
  if (found === 0 || words.length === 0)
    reject('bad-command', t`Say who to: offer PLAYER give ITEMS get ITEMS.`);
  const end = found < 0 ? words.length : found;
  const player = words.slice(0, end).join(' ');
  if (found < 0 && words.length > 1 && !attempt(() => readPlayer(player, players)).ok) {
    reject('bad-command', t`Say what is traded: offer PLAYER give ITEMS get ITEMS.`);
  }
  const to = readPlayer(player, players);
  return { type: 'offer', seat, to, ...readTerms(words.slice(end), board, 'offer PLAYER') };
}

function readTerms(words: readonly string[], board: Board, start: string): { give: Items; get: Items } {
  const refuse = (): never =>
    reject('bad-command', t`Write ${start} give ITEMS get ITEMS, with each half once at most.`);
  if (words.length > 0 && !isHalf(words[0])) refuse();
  const halves = new Map<string, string[]>();
  let half: string[] = [];
  for (const word of words) {
    if (!isHalf(word)) half.push(word);
    else if (halves.has(word.toLowerCase())) refuse();
    else halves.set(word.toLowerCase(), (half = []));
  }
  const itemsOf = (name: string): Items => {
    const items = halves.get(name);
    return items ? readItems(items.join(' '), board, name) : NO_ITEMS;
  };
  return { give: itemsOf('give'), get: itemsOf('get') };
}

function readItems(text: string, board: Board, half: string): Items {
  const items = { cash: 0, squares: [] as SquareIndex[], cards: 0 };
  for (const item of text.split('+').map((part) => part.trim())) {
    if (item === '')
      reject('bad-command', t`Say what to ${half}: squares, cash such as $100, or card, joined by +.`);
    if (/^card$/i.test(item)) items.cards++;
    else if (withoutSign(item, board.currency) !== null) items.cash += readAmount(item, board.currency);
    else if (/^[\d,]+$/.test(item) && !(Number(item) < board.squares.length)) {
      reject(
        'bad-command',
        t`There is no square ${quoted(item)}. For cash, write it with its sign, like $100.`,
      );
    } else items.squares.push(readSquare(item, board));
  }
  if (!Number.isSafeInteger(items.cash)) reject('past-limit', t`That is more money than a game can hold.`);
  return items;
}
