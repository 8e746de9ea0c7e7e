import type { Command, Seat, SquareIndex } from '@freehold/engine';
import type { SendResult, Table, TableView } from '@freehold/table';
import { createContext, useContext, type ReactElement } from 'react';
import type { Tips } from '../../files/tips.ts';

/** What the panels, dialogs and add-ons of the game screen share. */
export interface Game {
  readonly table: Table;
  readonly view: TableView;
  readonly tips: Tips;
  /** The person whose property and trades the keys work on; `null` if nobody here is in the game. */
  readonly actor: Seat | null;
  /** The square whose deed is shown. */
  readonly cursor: SquareIndex;
  /** Moves the cursor, or with `null` lets it follow the play. */
  pointAt(square: SquareIndex | null): void;
  /** Writes a few characters on each square in place of its price, or with `null` stops. */
  noteSquares(notes: ReadonlyMap<SquareIndex, string> | null): void;
  /** Opens a dialog in place of any other. */
  openDialog(dialog: ReactElement): void;
  closeDialog(): void;
  /** Shows a sentence in the footer until the next key. */
  tell(message: string): void;
  /** Begins another game with the same players, where that can be done. */
  readonly startAgain?: () => void;
  /** Sends a command made against the step on screen. If it fails, the footer says why. */
  send(command: Command): void;
  /** Says in the footer why something failed, if it does. */
  report(result: Promise<SendResult | void>): void;
}

/** Hands the game down. Only the game screen provides it. */
export const GameContext = createContext<Game | null>(null);

/** The game, for any component inside the game screen. */
export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('A part of the game screen was drawn outside it.');
  return game;
}
