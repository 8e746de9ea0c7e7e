declare namespace App {
  /** What one page hands to the next. */
  interface PageState {
    /** Which of a page's two entries in the history this is, once it has had a dialog. */
    layer?: 'under' | 'over';
    /** For a table or the set-up page: what had to be left out to read its file. */
    warnings?: string[];
    /** For a table whose save has no bookmark yet: the one to open with. */
    bookmark?: import('@freehold/table').Bookmark;
    /** For a set-up page: a board that was opened elsewhere. */
    board?: import('@freehold/engine').Board;
  }
}
