import { rivalsOf, type Command, type GameState, type Seat, type SquareIndex } from '@freehold/engine';
import { sendAll, type Table, type TableChange, type TableView } from '@freehold/table';
import {
  actionOf,
  canPause,
  counterDraft,
  isOpen,
  newDraft,
  routesView,
  seatsInPlay,
  type Action,
  type RoutesView,
  type TradeDraft,
} from '@freehold/views';
import { getContext, setContext } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { Animator } from './animator.svelte.ts';
import type { Extensions, Panel } from './extensions.ts';
import { RecentLog } from './recent-log.svelte.ts';

/** The dialog that is open. */
export type Sheet =
  | { readonly kind: 'menu' | 'settings' | 'keys' | 'squares' | 'trade' | 'limit' | 'timer' | 'finish' }
  | { readonly kind: 'rules'; readonly isForDecision?: boolean }
  | { readonly kind: 'square'; readonly square: SquareIndex }
  | { readonly kind: 'player' | 'property'; readonly seat: Seat }
  | { readonly kind: 'panel'; readonly panel: Panel }
  | { readonly kind: 'confirm'; readonly action: Action };

/** While one of these is open, the computer players wait, so that what it offers stays legal. */
const HOLDS_PLAY = new Set<Sheet['kind']>([
  'trade',
  'property',
  'player',
  'confirm',
  'limit',
  'timer',
  'menu',
  'rules',
]);

/** What the parts of one table screen share: the table's view, what is drawn of it, and what is open over it. */
export class Screen {
  readonly table: Table;
  readonly animator: Animator;
  readonly log: RecentLog;
  view: TableView;
  sheet: Sheet | null = $state.raw(null);
  /** The trade being written. It outlives its dialog and any step, until it is sent. */
  draft: TradeDraft | null = $state.raw(null);
  /** The street chosen in a building auction. */
  street: SquareIndex | undefined = $state();
  /** The square pointed at after a triple, until it is confirmed. */
  pointed: SquareIndex | undefined = $state();
  /** Why the last command failed. */
  failure: string | null = $state(null);

  readonly #extensions: () => Extensions;
  readonly #small = new MediaQuery('(max-width: 899px), (max-height: 599px), (max-aspect-ratio: 1)');
  #holding = $state(false);

  constructor(table: Table, extensions: () => Extensions) {
    this.table = table;
    this.view = $state.raw(table.view());
    this.animator = new Animator(table.view());
    this.log = new RecentLog(() => this.view, this.animator);
    this.#extensions = extensions;
  }

  /** The game as it stands, which may be ahead of what is drawn. */
  get state(): GameState {
    return this.view.state;
  }

  get extensions(): Extensions {
    return this.#extensions();
  }

  /** On a phone or an upright tablet, the decision is docked within the thumb's reach. */
  get docked(): boolean {
    return this.#small.current;
  }

  /** Paused by the player, rather than by an open dialog. */
  get paused(): boolean {
    return this.view.paused && !this.#holding;
  }

  get canPause(): boolean {
    return canPause(this.view);
  }

  /** The seats played here that are still in the game, the deciding one first. */
  get ownSeats(): Seat[] {
    const { deciding } = this.view;
    return seatsInPlay(this.view).sort((a, b) => Number(b === deciding) - Number(a === deciding));
  }

  /** The squares that somebody here is to choose between, once the dice have come to rest. */
  get routing(): RoutesView | null {
    const isOpen =
      this.view.deciding !== null && this.state.wait?.to === 'route' && !this.animator.inSuspense;
    return isOpen ? routesView(this.state) : null;
  }

  /** A press on the board. Among a whole ring of small squares a finger may slip, so there it only points. */
  pressSquare(square: SquareIndex): void {
    const { routing } = this;
    const route = routing?.routes.find((one) => one.square === square);
    if (!route) this.open({ kind: 'square', square });
    else if (this.docked && !routing?.areFew) this.pointed = square;
    else void this.act(route.action);
  }

  /** Keeps up with the table. Gives the function that stops this. */
  follow(): () => void {
    this.#see(this.table.view(), { kind: 'replaced' });
    const stop = this.table.subscribe((view, change) => this.#see(view, change));
    return () => {
      stop();
      this.animator.catchUp();
    };
  }

  togglePause(): void {
    if (this.view.paused) this.table.resume();
    else this.table.pause();
  }

  /** Ends the animation, and hurries the computer players on to a person's next decision. */
  skip(): void {
    this.animator.catchUp();
    const { deciding, features, paused } = this.view;
    if (deciding === null && features.skip && !paused && this.ownSeats.length > 0) this.table.skipAhead();
  }

  open(sheet: Sheet): void {
    this.animator.catchUp();
    this.failure = null;
    this.sheet = sheet;
    // Where others are waiting too, a pause is rationed, and is spent only on building and trading.
    const holds = this.view.features.skip
      ? HOLDS_PLAY.has(sheet.kind)
      : ['trade', 'property'].includes(sheet.kind);
    if (!holds || !this.canPause || this.view.paused || this.ownSeats.length === 0) return;
    this.#holding = true;
    this.table.pause('dialog');
  }

  close(): void {
    this.sheet = null;
    this.failure = null;
    if (this.#holding && !this.view.peopleAreOut) this.table.resume();
    this.#holding = false;
  }

  /** Opens the composer, on the draft that was left there if it is between the same players. */
  trade(from: Seat, to?: Seat): void {
    const { draft, state } = this;
    const left = draft && !draft.counter && draft.from === from && !state.players[draft.to].bankrupt;
    if (!left || (to !== undefined && to !== draft.to))
      this.draft = newDraft(from, to ?? rivalsOf(state, from)[0]);
    this.open({ kind: 'trade' });
  }

  /** Does what a button says: sends its command, or first asks, or opens the composer. */
  async act(action: Action): Promise<void> {
    const { command } = action;
    if (action.disabled) this.failure = action.disabled;
    else if (!isOpen(command)) await this.sendOrAsk(command);
    else if (command.type === 'offer') this.trade(command.seat);
    else if (command.type === 'counter') {
      const { draft, state } = this;
      if (draft?.answers !== state.step) this.draft = counterDraft(state);
      this.open({ kind: 'trade' });
    }
  }

  /** Sends a command, after a question if it cannot be taken back. */
  async sendOrAsk(command: Command): Promise<void> {
    const action = actionOf(this.state, command);
    if (action.confirm) this.open({ kind: 'confirm', action });
    else await this.send(command);
  }

  /** Sends a command, or those of a plan, and tells whether all went well. A dialog does not hide a new wait: it closes. */
  async send(...commands: readonly Command[]): Promise<boolean> {
    this.animator.catchUp();
    const { sheet, state } = this;
    const result = await sendAll(this.table, commands);
    if (result.ok && sheet && sheet === this.sheet && this.state.wait?.to !== state.wait?.to) this.close();
    this.failure = result.ok ? null : result.message;
    return result.ok;
  }

  #see(view: TableView, change: TableChange): void {
    const { state, settings } = view;
    if (this.view.paused && !view.paused) this.#holding = false;
    this.view = view;
    if (change.kind === 'status') return;
    this.failure = null;
    this.pointed = undefined;
    if (change.kind === 'replaced') this.animator.jump(view, null);
    else if (
      change.instant ||
      settings.speed === 'instant' ||
      prefersReducedMotion.current ||
      document.hidden
    )
      this.animator.jump(view, change.entries);
    else this.animator.play(change.entries, state, settings.speed);
  }
}

/** A string, since a key made here would change with each hot reload of this module. */
const KEY = 'table-screen';

/** Makes a screen the one that the components below belong to. */
export function provideScreen(screen: Screen): Screen {
  return setContext(KEY, screen);
}

/** The screen that a part of the table belongs to. */
export function useScreen(): Screen {
  return getContext(KEY);
}
