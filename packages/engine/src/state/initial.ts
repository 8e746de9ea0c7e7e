import type { DeckName } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { NOBODY } from '../quantities.ts';
import type { Position, StartingPlayer } from '../setup/position.ts';
import { rulesFor } from '../setup/rule-sets.ts';
import { setLevel, setOwner } from './deeds.ts';
import type { Deck, GameState, HeldCard, Player } from './state.ts';

/** The state that a position describes, before the opening facts. */
export function initialState(position: Position): GameState {
  const { board } = position;
  const layout = layoutOf(board);
  const freshDeck = (deck: DeckName): Deck => ({
    unseen: [...board.decks[deck].keys()],
    under: [],
    draws: 0,
  });
  const decks = { chance: freshDeck('chance'), chest: freshDeck('chest') };
  const takeJailCard = (deck: DeckName): HeldCard => {
    const { unseen } = decks[deck];
    const index = unseen.findIndex((card) => board.decks[deck][card].effect === 'get-out-of-jail');
    if (index < 0) throw new Error(`The players hold more jail cards than the ${deck} deck has.`);
    return { deck, card: unseen.splice(index, 1)[0] };
  };
  const firstSeat = position.turn ?? NOBODY;
  const state: GameState = {
    rules: rulesFor(position.rules, position.options),
    board,
    layout,
    step: 0,
    round: 0,
    turns: 0,
    rolls: 0,
    speedRolls: 0,
    firstSeat,
    turn: {
      seat: firstSeat,
      mayRoll: false,
      doubles: 0,
      lastRoll: [],
      speedFace: null,
      scouting: false,
      card: null,
      offers: [],
      stopProposals: [],
    },
    players: position.players.map((player) => seatPlayer(player, player.jailCards.map(takeJailCard))),
    owners: layout.kinds.map(() => NOBODY),
    levels: layout.kinds.map(() => 0),
    mortgaged: layout.kinds.map(() => false),
    groupOwners: layout.groups.map(() => NOBODY),
    housesBuilt: 0,
    hotelsBuilt: 0,
    pot: position.pot,
    decks,
    agenda: [],
    deedMoves: 0,
    rejectedOffers: [],
    standingRefusals: [],
    wait: null,
    result: null,
  };
  position.players.forEach(({ owns }, seat) => {
    for (const { square, level, mortgaged } of owns) {
      setOwner(state, square, seat);
      setLevel(state, square, level);
      state.mortgaged[square] = mortgaged;
    }
  });
  return state;
}

function seatPlayer(player: StartingPlayer, jailCards: HeldCard[]): Player {
  const { name, piece, bot, cash, at, inJail, jailRolls, lapped } = player;
  return {
    name,
    piece,
    bot,
    cash,
    at,
    inJail,
    jailRolls,
    jailCards,
    deeds: [],
    lapped,
    bankrupt: false,
    approachedInRound: 0,
  };
}
