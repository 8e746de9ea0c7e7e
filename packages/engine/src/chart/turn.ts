import { cardChoice, speedDie } from './editions.ts';
import type { ChartNode } from './nodes.ts';

const ready: ChartNode = {
  id: 'ready',
  description: 'The turn is at rest. Anyone may manage their property, trade, propose to stop or resign.',
  initial: 'roll',
  on: {
    sell: { guard: 'maySell', actions: 'sell', target: '#resuming', meta: { needs: 'sales' } },
    mortgage: {
      guard: 'mayMortgage',
      actions: 'mortgage',
      target: '#resuming',
      meta: { needs: 'mortgages' },
    },
    unmortgage: {
      guard: 'mayUnmortgage',
      actions: 'unmortgage',
      target: '#resuming',
      meta: { needs: 'mortgages' },
    },
    offer: { guard: 'mayOffer', actions: 'makeOffer', target: '#offer', meta: { needs: 'trading' } },
    'propose-stop': { guard: 'mayProposeStop', actions: 'proposeStop', target: '#counting' },
    resign: { guard: 'mayResign', target: '#failing', meta: { needs: 'money' } },
  },
  states: {
    roll: {
      id: 'roll',
      tags: 'roll',
      description: 'Waits for the player to roll. In jail, they may first pay the fine or use a card.',
      entry: 'waitForRoll',
      on: {
        roll: { guard: 'isAwaited', target: '#rolling' },
        'pay-fine': {
          guard: 'mayPayFine',
          actions: 'payFine',
          target: '#roll',
          reenter: true,
          meta: { needs: 'bail' },
        },
        'use-card': {
          guard: 'mayUseCard',
          actions: 'useCard',
          target: '#roll',
          reenter: true,
          meta: { needs: 'jailCards' },
        },
        build: { guard: 'mayBuildFreely', target: '#building', meta: { needs: 'freeBuilding' } },
      },
    },
    end: {
      id: 'end',
      tags: 'end',
      description: 'Waits for the player to end their turn.',
      entry: 'waitForEnd',
      on: {
        end: { guard: 'isAwaited', target: '#passing' },
        build: { guard: 'mayBuild', target: '#building', meta: { needs: 'streets' } },
      },
    },
  },
};

const jail: ChartNode = {
  id: 'jail',
  description: 'Going to jail, and rolling to get out.',
  initial: 'trying',
  states: {
    trying: {
      id: 'trying',
      description: 'A jailed player needs a double.',
      always: [
        { guard: 'rolledDouble', target: '#leaving', meta: { needs: 'doubles' } },
        { actions: 'failJailRoll', target: '#staying' },
      ],
    },
    staying: {
      id: 'staying',
      description: 'The roll failed. After the third failure the player owes the fine.',
      always: [
        { guard: 'servedThreeTurns', actions: 'chargeFine', target: '#settling', meta: { needs: 'jail' } },
        { target: '#resuming' },
      ],
    },
    leaving: {
      id: 'leaving',
      description: 'The player goes free and moves by the roll just made, with no extra roll.',
      entry: 'leaveJail',
      always: [{ target: '#moving' }],
    },
    jailed: {
      id: 'jailed',
      description: 'Going to jail ends the turn at once.',
      always: [{ target: '#passing' }],
    },
  },
};

const buying: ChartNode = {
  id: 'buying',
  description: 'The player has landed on a deed that nobody owns.',
  initial: 'purchase',
  states: {
    purchase: {
      id: 'purchase',
      tags: 'purchase',
      description: 'Waits for the player to buy at list price or decline. They may raise money first.',
      entry: 'waitForPurchase',
      on: {
        buy: { guard: 'mayBuy', actions: 'buy', target: '#resuming' },
        decline: { guard: 'isAwaited', actions: 'decline', target: '#declined' },
        sell: {
          guard: 'maySellToBuy',
          actions: 'sell',
          target: '#purchase',
          reenter: true,
          meta: { needs: 'sales' },
        },
        mortgage: {
          guard: 'mayMortgageToBuy',
          actions: 'mortgage',
          target: '#purchase',
          reenter: true,
          meta: { needs: 'mortgages' },
        },
      },
    },
    declined: {
      id: 'declined',
      description: 'A declined deed is auctioned, or stays with the bank if the rules have no auctions.',
      always: [
        {
          guard: 'auctionsAreOn',
          actions: 'auctionDeclinedDeed',
          target: '#calling',
          meta: { needs: 'auctions' },
        },
        { target: '#resuming', meta: { needs: 'noAuctions' } },
      ],
    },
  },
};

/** One player's turn, from the roll to passing the dice. */
export const turn: ChartNode = {
  id: 'turn',
  description: "One player's turn, from the roll to passing the dice.",
  initial: 'ready',
  states: {
    ready,
    rolling: {
      id: 'rolling',
      description: 'The dice are thrown.',
      entry: 'throwDice',
      always: [
        { guard: 'inJail', target: '#trying', meta: { needs: 'jail' } },
        { guard: 'rolledTriple', target: '#route', meta: { needs: 'speedDie' } },
        { guard: 'rolledDouble', target: '#doubles', meta: { needs: 'doubles' } },
        { target: '#moving' },
      ],
    },
    doubles: {
      id: 'doubles',
      description: 'A double earns another roll, but the third in one turn means jail.',
      always: [
        { guard: 'isThirdDouble', actions: 'jailForDoubles', target: '#jailed', meta: { needs: 'jail' } },
        { actions: 'earnExtraRoll', target: '#moving' },
      ],
    },
    jail,
    moving: {
      id: 'moving',
      description: 'The piece moves by the sum of the dice, drawing the salary at Go.',
      always: [
        { guard: 'rolledBus', target: '#route', meta: { needs: 'speedDie' } },
        { actions: 'moveByDice', target: '#landing' },
      ],
    },
    speedDie,
    landing: {
      id: 'landing',
      description: 'The square that the piece has reached takes effect.',
      always: [
        { guard: 'rentIsDue', target: '#rent', meta: { needs: 'deeds' } },
        { guard: 'deedIsForSale', target: '#purchase', meta: { needs: 'deeds' } },
        { guard: 'onCardSquare', target: '#cards', meta: { needs: 'cards' } },
        { guard: 'onTax', actions: 'chargeTax', target: '#settling', meta: { needs: 'taxes' } },
        { guard: 'onBonus', actions: 'collectBonus', target: '#resuming', meta: { needs: 'bonuses' } },
        { guard: 'onGoToJail', actions: 'jailBySquare', target: '#jailed', meta: { needs: 'goToJail' } },
        { guard: 'winsPot', actions: 'collectPot', target: '#resuming', meta: { needs: 'pot' } },
        { target: '#resuming' },
      ],
    },
    rent: {
      id: 'rent',
      description: 'The visitor owes the owner rent.',
      entry: 'chargeRent',
      always: [
        { guard: 'isOverdrawn', target: '#failing', meta: { needs: 'suddenBankruptcy' } },
        { target: '#settling' },
      ],
    },
    cards: {
      id: 'cards',
      description: 'The player draws a card and does as it says.',
      entry: 'drawCard',
      always: [
        { guard: 'cardMoves', actions: 'moveByCard', target: '#landing', meta: { needs: 'movingCards' } },
        { guard: 'cardJails', actions: 'jailByCard', target: '#jailed', meta: { needs: 'jailingCards' } },
        { guard: 'cardOffersChoice', target: '#choice', meta: { needs: 'choosingCards' } },
        { actions: 'settleCard', target: '#settling' },
      ],
    },
    ...cardChoice,
    buying,
    resuming: {
      id: 'resuming',
      description: 'Nothing is left to settle, so the turn goes on from where it stood.',
      always: [
        { guard: 'moverIsOut', target: '#passing', meta: { needs: 'money' } },
        { guard: 'scoutIsDue', target: '#scouting', meta: { needs: 'speedDie' } },
        { guard: 'hasRollToCome', target: '#roll' },
        { guard: 'servedThreeTurns', target: '#leaving', meta: { needs: 'jail' } },
        { guard: 'turnEndsByItself', target: '#passing', meta: { needs: 'shortTurns' } },
        { target: '#end', meta: { needs: 'longTurns' } },
      ],
    },
    passing: {
      id: 'passing',
      description: 'The dice pass to the next player, unless the last round is over.',
      always: [
        {
          guard: 'lastRoundIsOver',
          actions: 'endAtRoundLimit',
          target: '#over',
          meta: { needs: 'roundLimit' },
        },
        { actions: 'passTurn', target: '#roll' },
      ],
    },
  },
};
