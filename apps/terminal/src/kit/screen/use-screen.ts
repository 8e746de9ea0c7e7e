import { createContext, useContext, type ReactElement } from 'react';
import type { KeyTable } from '../keys/key-table.ts';
import type { Surface } from '../painter/surface.ts';
import type { Area } from '../text/block.ts';

/** The stack of screens. Only the top one is drawn and hears keys; those under it keep their state. */
export interface Screens {
  /** Opens a screen over this one. Keys that are pressed while it loads are kept for it. */
  open(screen: ReactElement | Promise<ReactElement>): Promise<void>;
  /** Puts another screen in this one's place. */
  replace(screen: ReactElement | Promise<ReactElement>): Promise<void>;
  /** Closes this screen. Closing the last one ends the app. */
  back(): void;
  quit(): void;
  /** Shows a sentence in the footer until the next key. */
  tell(message: string): void;
  /** Has a sentence printed once the app has ended, in place of any earlier one. */
  sayOnExit(message: string): void;
}

/** What every component can reach of the screen that it is on. */
export interface Screen {
  readonly surface: Surface;
  readonly keyTable: KeyTable;
  readonly screens: Screens;
  /** The room that a screen has: the frame less its footer. */
  readonly area: Area;
  /** The component's screen is the top one. */
  readonly isShown: boolean;
}

/** Hands the screen down. Only the app's root provides it. */
export const ScreenContext = createContext<Screen | null>(null);

/** A component's screen, with `screens` to go elsewhere and `area` to choose a layout. */
export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('A screen was drawn outside runApp.');
  return screen;
}
