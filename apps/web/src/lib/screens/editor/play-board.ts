import { createPosition, type Board } from '@freehold/engine';
import { checkPosition } from '@freehold/formats';
import { fitSeats, newGame } from '@freehold/table';
import { scaleWarning } from '@freehold/views';
import { goto } from '$app/navigation';
import { lastSetup } from '$lib/files/last-setup.ts';
import { startGame } from '$lib/files/saves/start-game.ts';
import { linkTo } from '$lib/kit/address.ts';

/** Starts a game on a board under its own rules, with whoever played here last. If that is unwise, set-up says why. */
export function playBoard(board: Board): Promise<void> {
  const seats = lastSetup().players.map(({ name, piece, bot }) => ({ name, piece, bot }));
  const draft = { board, players: fitSeats(seats, 'classic', board) };
  const obstacle =
    checkPosition(createPosition(draft)) ?? scaleWarning({ rules: 'classic', board, options: {} });
  return obstacle ? goto(linkTo('/new'), { state: { board } }) : startGame(newGame(draft));
}
