import type { Command, Items, LegalCommand, SquareIndex } from '@freehold/engine';
import type { Names } from './parse-command.ts';
import { squareLabel } from './squares.ts';

/** How a command is spelt. */
export interface CommandStyle {
  /** Squares by name, and cash in the board's own sign, rather than by index and in `$`. */
  readonly names?: boolean;
}

/** A command in the notation, without its player. One whose amounts are still open is its first word alone. */
export function formatCommand(
  command: Command | LegalCommand,
  { board, players }: Names,
  style: CommandStyle = {},
): string {
  const label = (square: SquareIndex): string => (style.names ? squareLabel(square, board) : String(square));
  const sign = style.names && /^\p{Sc}$/u.test(board.currency) ? board.currency : '$';
  const half = (word: string, { cash, squares, cards }: Items): string[] => {
    const items = [...squares.map(label), ...(cash > 0 ? [sign + cash] : []), ...Array(cards).fill('card')];
    return items.length > 0 ? [word, items.join(' + ')] : [];
  };
  const words: string[] = [command.type];
  if ('to' in command && command.type === 'offer') words.push(players[command.to].name);
  if ('amount' in command) words.push(String(command.amount));
  if ('square' in command && command.square !== undefined) words.push(label(command.square));
  if ('give' in command) words.push(...half('give', command.give), ...half('get', command.get));
  return words.join(' ');
}

/** A command that starts with its player: `Bo: build 39`. */
export function formatMove(command: Command | LegalCommand, names: Names, style?: CommandStyle): string {
  return `${names.players[command.seat].name}: ${formatCommand(command, names, style)}`;
}
