import type { Offer, Seat } from '@freehold/engine';
import type { TableView } from '@freehold/table';
import type { Snippet } from 'svelte';
import type { IconName } from '$lib/kit/icons.ts';

/** A line of the table's menu: a link, or something to do. */
export interface MenuItem {
  readonly label: string;
  readonly icon: IconName;
  readonly href?: string;
  readonly onselect?: () => void;
  /** A letter that does the same. It is listed with the other keys. */
  readonly key?: string;
}

/** A tab beside the log, which on a phone opens as a sheet. Its content is mounted only while it shows. */
export interface Panel {
  readonly label: string;
  readonly icon: IconName;
  /** How many things in it are new. */
  readonly badge?: number;
  /** Fills a box that has a height. */
  readonly content: Snippet<[TableView]>;
}

/** A figure on one square. `strength`, from 0 to 1, is how strongly the square is tinted. */
export interface SquareHeat {
  readonly strength: number;
  readonly label: string;
}

/** What a page may add to the table screen. */
export interface Extensions {
  menu?: readonly MenuItem[];
  panels?: readonly Panel[];
  /** By square. */
  heat?: readonly SquareHeat[] | null;
  /** Offers "Start again" once the people are out, and "Rematch" at the finish. */
  onrestart?: () => void;
  /** Notices, under the title. */
  banner?: Snippet;
  /** Takes the place of the decision, and of the finish, once the pieces have come to rest. */
  instead?: Snippet | null;
  /** Takes the place of the board on a phone, except while a square is to be chosen on it. */
  hand?: Snippet;
  /** Buttons beside "Rematch". */
  finishActions?: Snippet;
  /** Beside a player's name: presence or a clock, say. It lies inside a button, so it holds no controls. */
  seatBadge?: Snippet<[Seat]>;
  /** Under the buttons of a decision that is open to someone at this screen. */
  decisionExtra?: Snippet<[TableView]>;
  /** Under the terms of a trade, whether it is being written or has been offered. */
  tradeExtra?: Snippet<[Offer, TableView]>;
}
