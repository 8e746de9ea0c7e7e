import { DECK_NAMES, type Board, type Card } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { hasPot } from '../rules/payments.ts';
import type { Rules } from '../setup/rule-sets.ts';

/** Something that some games have and others lack. */
export type Feature = keyof ReturnType<typeof featuresOf>;

/** What a game with these rules and this board has. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys are the list of features
export function featuresOf(rules: Rules, board: Board) {
  const { kinds, deeds, streetGroups, jail } = layoutOf(board);
  const cards = DECK_NAMES.flatMap((deck) => board.decks[deck]);
  const hasCard = (...effects: Card['effect'][]): boolean =>
    cards.some(({ effect }) => effects.includes(effect));
  const streets = streetGroups.length > 0;
  const bail = rules.bail && jail !== null;

  return {
    money: rules.money,
    deeds: deeds.length > 0,
    streets,
    taxes: kinds.includes('tax'),
    bonuses: kinds.includes('bonus'),
    pot: hasPot(rules) && kinds.includes('free-parking'),
    rollForFirstTurn: rules.rollForFirstTurn,
    doubles: rules.doubles && rules.dice > 1,
    speedDie: rules.speedDie,
    shortTurns: rules.turnEndsByItself,
    longTurns: !rules.turnEndsByItself,
    jail: jail !== null,
    goToJail: kinds.includes('go-to-jail'),
    bail,
    cards: DECK_NAMES.some((deck) => kinds.includes(deck) && board.decks[deck].length > 0),
    jailCards: bail && hasCard('get-out-of-jail'),
    jailingCards: hasCard('go-to-jail'),
    movingCards: hasCard('advance', 'advance-nearest', 'move-back', 'move-back-to', 'move-forward'),
    choosingCards: hasCard('pay-or-draw'),
    collectingCards: hasCard('collect-from-each-player'),
    payingCards: rules.raisingMoney && hasCard('pay-each-player'),
    auctions: rules.auctions,
    noAuctions: !rules.auctions,
    shortages: rules.auctions && (rules.houses !== 'unlimited' || rules.hotels !== 'unlimited'),
    freeBuilding: rules.freeMoves && streets,
    sales: rules.raisingMoney && streets,
    mortgages: rules.raisingMoney && rules.mortgages && deeds.length > 0,
    trading: rules.trading,
    debts: rules.raisingMoney,
    suddenBankruptcy: !rules.raisingMoney,
    bankruptcyLimit: rules.endAfterBankruptcies !== null,
    roundLimit: rules.maxRounds !== null,
  };
}
