type Parts = typeof import('./lazy-parts.ts');

let parts: Parts | null = $state.raw(null);

/** The parts of the table that nobody needs in order to start playing: the dialogs and the graph. */
export const lazy = {
  get parts(): Parts | null {
    return parts;
  },

  /** Fetches them, and tells whether that worked. */
  async load(): Promise<boolean> {
    parts = await import('./lazy-parts.ts').then(
      ({ LiveWorth, Sheets }) => ({ LiveWorth, Sheets }),
      () => null,
    );
    return parts !== null;
  },
};
