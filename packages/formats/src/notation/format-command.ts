import type { Command, Items, LegalCommand, SquareIndex } from '@freehold/engine';
import type { Names } from './parse-command.ts';
import { squareLabel } from './squares.ts';

/** How a command is spelt. */
export interface CommandStyle {
  /** Squares by name, and cash in the board's own sign, rather than by index and in `$`. */
  readonly names?: boolean;
}

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;

/** Records keep commands in the notation, so the compiler insists on a spelling for every part of every command. */
type Spelling = Record<Exclude<KeyOfAny<Command>, 'seat'>, string | false>;

/** A command in the notation, without its player. One whose amounts are still open is its first word alone. */
export function formatCommand(
  command: Command | LegalCommand,
  { board, players }: Names,
  style: CommandStyle = {},
): string {
  const label = (square: SquareIndex): string => (style.names ? squareLabel(square, board) : String(square));
  const sign = style.names && /^\p{Sc}$/u.test(board.currency) ? board.currency : '$';
  const half = (word: string, { cash, squares, cards }: Items): string | false => {
    const items = Object.values({
      squares: squares.map(label),
      cash: cash > 0 ? [sign + cash] : [],
      cards: Array<string>(cards).fill('card'),
    } satisfies Record<keyof Items, string[]>).flat();
    return items.length > 0 && `${word} ${items.join(' + ')}`;
  };
  const words: Spelling = {
    type: command.type,
    to: 'to' in command && command.type === 'offer' && players[command.to].name,
    amount: 'amount' in command && String(command.amount),
    square: 'square' in command && command.square !== undefined && label(command.square),
    give: 'give' in command && half('give', command.give),
    get: 'get' in command && half('get', command.get),
  };
  return Object.values(words).filter(Boolean).join(' ');
}

/** A command that starts with its player: `Bo: build 39`. */
export function formatMove(command: Command | LegalCommand, names: Names, style?: CommandStyle): string {
  return `${names.players[command.seat].name}: ${formatCommand(command, names, style)}`;
}
