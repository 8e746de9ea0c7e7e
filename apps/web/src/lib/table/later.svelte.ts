import type * as Parts from './later-parts.ts';

/** The parts of the table that nobody needs in order to start playing. */
class Later {
  parts: typeof Parts | null = $state.raw(null);
  failed = $state(false);

  load(): void {
    import('./later-parts.ts').then(
      (parts) => ([this.parts, this.failed] = [parts, false]),
      () => (this.failed = true),
    );
  }
}

/** The dialogs and the graph, once they have been fetched. */
export const later = new Later();
