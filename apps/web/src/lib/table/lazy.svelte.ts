type Parts = typeof import('./lazy-parts.ts');

let parts: Parts | null = $state.raw(null);

async function fetchParts(): Promise<Parts> {
  const { LiveWorth, Sheets } = await import('./lazy-parts.ts');
  return { LiveWorth, Sheets };
}

/** The parts of the table that nobody needs in order to start playing: the dialogs and the graph. */
export const lazy = {
  get parts(): Parts | null {
    return parts;
  },

  /** Fetches them, and tells whether that worked. */
  async load(): Promise<boolean> {
    parts = await fetchParts().catch(() => null);
    return parts !== null;
  },
};
