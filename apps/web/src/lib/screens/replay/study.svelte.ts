import type { GameRecord, Seat } from '@freehold/engine';
import {
  firstFork,
  openCursor,
  openReplay,
  verifyInBackground,
  type Cursor,
  type CursorView,
  type Fork,
  type Replay,
  type Verdict,
} from '@freehold/replay';

/** What the parts of the replay screen share, and what each panel is given. */
export class Study {
  readonly replay: Replay;
  readonly cursor: Cursor;
  /** Where the cursor stands. */
  view: CursorView;
  /** `null` until every step has been checked. */
  verdict: Verdict | null = $state.raw(null);
  /** The fork that the player is being asked about. */
  proposed: Fork | null = $state.raw(null);

  /** Where the board is drawn. */
  board: HTMLElement | undefined = $state();

  constructor(record: GameRecord, step: number) {
    this.replay = openReplay(record);
    this.cursor = openCursor(this.replay, step);
    this.view = $state.raw(this.cursor.view());
  }

  /** Follows the cursor, and verifies the record. Gives the function that stops both. */
  start(): () => void {
    const unsubscribe = this.cursor.subscribe((view) => (this.view = view));
    const stopVerifying = verifyInBackground(this.replay.record, (verdict) => (this.verdict = verdict));
    return () => {
      unsubscribe();
      stopVerifying();
      this.cursor.pause();
    };
  }

  /** Goes to a step, and brings the board into view. */
  show(step: number): void {
    this.cursor.goTo(step);
    this.board?.scrollIntoView({ block: 'nearest' });
  }

  /** Goes to a step and asks how to play on from it, proposing a seat. */
  fork(step = this.view.step, seat?: Seat): void {
    this.cursor.pause();
    this.cursor.goTo(step);
    this.proposed = firstFork(this.cursor.view().state, seat);
  }
}
