import type { Board, Card, DeckName } from '../board/board.ts';
import type { Layout } from '../board/layout.ts';
import type { Offer } from '../commands.ts';
import type { EndReason, WaitName } from '../facts.ts';
import type { Level, Money, Roll, Seat, SpeedFace, SquareIndex } from '../quantities.ts';
import type { Rules } from '../setup/rule-sets.ts';
import type { AgendaItem } from './agenda.ts';

/** A jail card in a player's hand. */
export interface HeldCard {
  readonly deck: DeckName;
  readonly card: number;
}

/** One player, now. */
export interface Player {
  name: string;
  piece: string;
  /** The computer player in this seat, or `null` for a person. */
  bot: string | null;
  cash: Money;
  at: SquareIndex;
  inJail: boolean;
  /** Failed rolls in this stay in jail. */
  jailRolls: number;
  /** Longest held first. */
  jailCards: readonly HeldCard[];
  /** Their squares of `owners`, in board order. */
  deeds: readonly SquareIndex[];
  /** Has drawn a salary. */
  lapped: boolean;
  bankrupt: boolean;
  /** The last round in which anyone opened a trade with them; 0 if nobody has. */
  approachedInRound: number;
}

/** The turn being played. */
export interface Turn {
  seat: Seat;
  /** The player has a roll to come. */
  mayRoll: boolean;
  /** Extra rolls earned so far. */
  doubles: number;
  /** The player's last `roll`; empty before their first. */
  lastRoll: Roll;
  /** The speed die of that roll; `null` if it was not rolled. */
  speedFace: SpeedFace | null;
  /** The scout's second move is still to come. */
  scouting: boolean;
  /** The last card drawn since that roll, or since the scout's move. */
  card: Card | null;
  /** The maker of each offer and counter so far. */
  offers: readonly Seat[];
  stopProposals: readonly Seat[];
}

/** A deck, as anyone who has watched the game knows it. Cards are indexes into the board's deck. */
export interface Deck {
  /** Cards that nobody has seen. They have no order until they are drawn. */
  unseen: number[];
  /** Cards put back, in the order that they will come up once the unseen ones are gone. */
  under: number[];
  draws: number;
}

/** Who the game waits for, and for what. */
export interface Wait {
  readonly to: WaitName;
  readonly seat: Seat;
}

/** How a game ended. */
export interface Result {
  readonly reason: EndReason;
  readonly winners: readonly Seat[];
}

/** A game at one moment. It is plain data and holds no secrets. Only facts and notes change it. */
export interface GameState {
  rules: Rules;
  readonly board: Board;
  readonly layout: Layout;
  /** Steps played so far. */
  step: number;
  round: number;
  /** Turns started so far. */
  turns: number;
  /** Rolls of the dice so far, of every kind. */
  rolls: number;
  /** Rolls of the speed die so far. */
  speedRolls: number;
  firstSeat: Seat;
  readonly turn: Turn;
  readonly players: readonly Player[];
  /** By square; `NOBODY` where there is no owner. */
  readonly owners: Seat[];
  /** By square. */
  readonly levels: Level[];
  /** By square. */
  readonly mortgaged: boolean[];
  /** By index in `layout.groups`: who holds the whole group, or `NOBODY`. */
  readonly groupOwners: Seat[];
  housesBuilt: number;
  hotelsBuilt: number;
  pot: Money;
  readonly decks: Readonly<Record<DeckName, Deck>>;
  /** Interruptions, the one being dealt with last. */
  readonly agenda: AgendaItem[];
  /** How many times a deed has changed hands. */
  deedMoves: number;
  /** The latest offers that were rejected or countered since a deed last changed hands, oldest first. */
  rejectedOffers: readonly Offer[];
  /**
   * The latest such offers that nothing has borne on since, oldest first: no deed of the same groups has changed hands,
   * and neither side has gained or lost a whole group.
   */
  standingRefusals: readonly Offer[];
  /** `null` before the opening and once the game is over. */
  wait: Wait | null;
  result: Result | null;
}

/**
 * A copy that facts can be applied to without touching the original. What never changes in place is shared. Fields are
 * listed in full, in `initialState`'s order, because a spread gives copies other hidden classes, and slows every rule.
 */
export function copyState(state: GameState): GameState {
  return {
    rules: state.rules,
    board: state.board,
    layout: state.layout,
    step: state.step,
    round: state.round,
    turns: state.turns,
    rolls: state.rolls,
    speedRolls: state.speedRolls,
    firstSeat: state.firstSeat,
    turn: copyTurn(state.turn),
    players: copyPlayers(state.players),
    owners: state.owners.slice(),
    levels: state.levels.slice(),
    mortgaged: state.mortgaged.slice(),
    groupOwners: state.groupOwners.slice(),
    housesBuilt: state.housesBuilt,
    hotelsBuilt: state.hotelsBuilt,
    pot: state.pot,
    decks: { chance: copyDeck(state.decks.chance), chest: copyDeck(state.decks.chest) },
    agenda: state.agenda.slice(),
    deedMoves: state.deedMoves,
    rejectedOffers: state.rejectedOffers,
    standingRefusals: state.standingRefusals,
    wait: state.wait,
    result: state.result,
  };
}

function copyPlayers(players: readonly Player[]): Player[] {
  const copies: Player[] = [];
  for (const player of players) copies.push(copyPlayer(player));
  return copies;
}

function copyTurn(turn: Turn): Turn {
  const { seat, mayRoll, doubles, lastRoll, speedFace, scouting, card, offers, stopProposals } = turn;
  return { seat, mayRoll, doubles, lastRoll, speedFace, scouting, card, offers, stopProposals };
}

function copyPlayer(player: Player): Player {
  return {
    name: player.name,
    piece: player.piece,
    bot: player.bot,
    cash: player.cash,
    at: player.at,
    inJail: player.inJail,
    jailRolls: player.jailRolls,
    jailCards: player.jailCards,
    deeds: player.deeds,
    lapped: player.lapped,
    bankrupt: player.bankrupt,
    approachedInRound: player.approachedInRound,
  };
}

function copyDeck(deck: Deck): Deck {
  return { unseen: deck.unseen.slice(), under: deck.under.slice(), draws: deck.draws };
}
