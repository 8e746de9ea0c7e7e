import type { Board, DeckName, SquareIndex } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { changed, historyOf, mistakesIn, mistakesOf, redone, undone } from '@freehold/views/editor';
import type { History, Place } from '@freehold/views/editor';
import { isStored, keepBoard, type KeptBoard } from '$lib/files/boards/kept-boards.ts';

/** The editor's panels, in the order of their tabs. */
export const PANELS = ['names', 'square', 'cards', 'rules', 'trial'] as const;

/** A board, and the square that was selected with it, so that an undo shows what it undid. */
interface Version {
  readonly board: Board;
  readonly selected: SquareIndex;
}

/** One board in the editor: its versions, its mistakes, and what is open. Every change is kept at once. */
export class Editor {
  readonly id: string;
  #history: History<Version>;

  selected = $state(1);
  panel = $state<(typeof PANELS)[number]>('names');
  deck = $state<DeckName>('chance');
  /** The place of the open card in that deck. */
  card = $state<number | null>(null);
  isStored: boolean;

  readonly board = $derived.by(() => this.#history.present.board);
  readonly mistakes = $derived(mistakesOf(this.board));
  readonly canUndo = $derived.by(() => this.#history.past.length > 0);
  readonly canRedo = $derived.by(() => this.#history.future.length > 0);
  /** Why the board cannot be played, tried or shared; `null` if it can. */
  readonly obstacle = $derived(
    this.mistakes.length > 0
      ? t`First put right ${plural(this.mistakes.length, '# mistake', '# mistakes')}.`
      : null,
  );

  constructor({ id, board }: KeptBoard) {
    this.id = id;
    this.#history = $state.raw(historyOf({ board, selected: 1 }));
    this.isStored = $state(isStored(id));
  }

  /** Changes the board. A run of changes in one `field` is undone as one. */
  edit(board: Board, { field, select = this.selected }: { field?: string; select?: SquareIndex } = {}): void {
    if (JSON.stringify(board) === JSON.stringify(this.board)) return;
    this.#show(this.#after(board, select, field));
    this.keep();
  }

  /** Takes in what another tab has made of the board, as a change that can be undone. */
  adopt(board: Board): void {
    this.#show(this.#after(board, this.selected, 'elsewhere'));
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#show(undone(this.#history));
    this.keep();
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#show(redone(this.#history));
    this.keep();
  }

  /** Stores the board as it stands. */
  keep(): void {
    keepBoard(this.id, this.board);
    this.isStored = isStored(this.id);
  }

  /** Opens the panel that shows a place. */
  open(place: Place): void {
    if (place.part === 'square') [this.panel, this.selected] = ['square', place.square];
    else if (place.part === 'cards')
      [this.panel, this.deck, this.card] = ['cards', place.deck, place.card ?? null];
    else if (place.field !== 'name') this.panel = 'rules';
  }

  /** The first mistake in a place, in words. */
  errorIn(place: Partial<Place>): string | undefined {
    return mistakesIn(this.mistakes, place)[0]?.message;
  }

  #after(board: Board, selected: SquareIndex, field?: string): History<Version> {
    const before = { ...this.#history, present: { board: this.board, selected: this.selected } };
    return changed(before, { board, selected }, field);
  }

  #show(history: History<Version>): void {
    const { board, selected } = history.present;
    this.#history = history;
    this.selected = Math.min(selected, board.squares.length - 1);
    if (this.card !== null && this.card >= board.decks[this.deck].length) this.card = null;
  }
}
