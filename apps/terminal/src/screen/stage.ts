import { createContext, useContext, type ReactElement } from 'react';
import type { KeyTable } from '../keys/key-table.ts';
import type { Area, Surface } from './surface.ts';

/** The stack of screens. Only the top one is drawn and hears keys; those under it keep their state. */
export interface Screens {
  /** Opens a screen over this one. */
  open(screen: ReactElement): void;
  /** Puts another screen in this one's place. */
  replace(screen: ReactElement): void;
  /** Closes this screen. Closing the last one ends the app. */
  back(): void;
  quit(): void;
  /** Shows a sentence in the footer until the next key. */
  tell(message: string): void;
  /** Has a sentence printed once the app has ended, in place of any earlier one. */
  sayOnExit(message: string): void;
}

/** What every component of the app can reach. */
export interface Stage {
  readonly surface: Surface;
  readonly keyTable: KeyTable;
  readonly screens: Screens;
  /** The room that a screen has: the frame less its footer. */
  readonly area: Area;
  /** The component's screen is the top one. */
  readonly isShown: boolean;
}

/** Hands the stage down. Only the app's root provides it. */
export const StageContext = createContext<Stage | null>(null);

/** The stage, with `screens` to go elsewhere and `area` to choose a layout. */
export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('A screen was drawn outside runApp.');
  return stage;
}
