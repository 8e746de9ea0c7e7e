import type * as Parts from './later-parts.ts';

let parts: typeof Parts | null = $state.raw(null);

/** The parts of the table that nobody needs in order to start playing: the dialogs and the graph. */
export const later = {
  get parts(): typeof Parts | null {
    return parts;
  },

  /** Fetches them, and tells whether that worked. */
  async load(): Promise<boolean> {
    parts = await import('./later-parts.ts').catch(() => null);
    return parts !== null;
  },
};
