declare namespace App {
  /** What one page hands to the next. */
  interface PageState {
    /** For a table: what had to be left out to read its file. */
    warnings?: string[];
    /** For the set-up page: a board that was opened elsewhere. */
    board?: import('@freehold/engine').Board;
  }
}
