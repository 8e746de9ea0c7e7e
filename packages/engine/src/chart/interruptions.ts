import type { ChartNode } from './nodes.ts';

const auction: ChartNode = {
  id: 'auction',
  description: 'A deed, or a scarce building, goes to the highest bidder.',
  initial: 'calling',
  states: {
    calling: {
      id: 'calling',
      description: 'The auction closes once everyone but the high bidder has passed.',
      always: [{ guard: 'biddingIsOver', actions: 'closeAuction', target: '#settling' }, { target: '#bid' }],
    },
    bid: {
      id: 'bid',
      tags: 'bid',
      description: 'Waits for the next bidder to raise or pass. For a deed, they may raise money first.',
      entry: 'waitForBid',
      on: {
        bid: { guard: 'mayBid', actions: 'placeBid', target: '#calling' },
        pass: { guard: 'isAwaited', actions: 'pass', target: '#calling' },
        sell: {
          guard: 'maySellToBid',
          actions: 'sell',
          target: '#bid',
          reenter: true,
          meta: { needs: 'sales' },
        },
        mortgage: {
          guard: 'mayMortgageToBid',
          actions: 'mortgage',
          target: '#bid',
          reenter: true,
          meta: { needs: 'mortgages' },
        },
      },
    },
  },
};

const trading: ChartNode = {
  id: 'trading',
  description: 'Two players bargain over cash, deeds and jail cards.',
  initial: 'offer',
  states: {
    offer: {
      id: 'offer',
      tags: 'offer',
      description: 'Waits for the answer to an offer. Its maker may withdraw it.',
      entry: 'waitForAnswer',
      on: {
        accept: { guard: 'isAwaited', actions: 'exchange', target: '#settling' },
        reject: { guard: 'isAwaited', actions: 'rejectOffer', target: '#settling' },
        counter: { guard: 'mayCounter', actions: 'counterOffer', target: '#offer', reenter: true },
        withdraw: { guard: 'isOfferMaker', actions: 'withdrawOffer', target: '#settling' },
      },
    },
    transfer: {
      id: 'transfer',
      tags: 'transfer',
      description:
        'Waits for the receiver of mortgaged deeds to lift the mortgages, or keep them and owe interest.',
      entry: 'waitForTransfer',
      on: {
        unmortgage: { guard: 'mayLiftReceived', actions: 'unmortgage', target: '#settling' },
        keep: { guard: 'isAwaited', actions: 'keepMortgages', target: '#settling' },
      },
    },
  },
};

const debts: ChartNode = {
  id: 'debts',
  description: 'A player owes more than they hold in cash.',
  initial: 'owing',
  states: {
    owing: {
      id: 'owing',
      description: 'A debt is paid the moment that the cash covers it.',
      always: [{ guard: 'debtIsCovered', actions: 'payDebt', target: '#settling' }, { target: '#debt' }],
    },
    debt: {
      id: 'debt',
      tags: 'debt',
      description: 'Waits for the debtor to raise the money, trade for it, or give up.',
      entry: 'waitForDebt',
      on: {
        sell: { guard: 'maySellToPay', actions: 'sell', target: '#owing', meta: { needs: 'sales' } },
        mortgage: {
          guard: 'mayMortgageToPay',
          actions: 'mortgage',
          target: '#owing',
          meta: { needs: 'mortgages' },
        },
        offer: {
          guard: 'mayOfferInDebt',
          actions: 'makeOffer',
          target: '#offer',
          meta: { needs: 'trading' },
        },
        bankrupt: { guard: 'mayGoBankrupt', target: '#failing' },
        resign: { guard: 'isAwaited', target: '#failing' },
      },
    },
    collecting: {
      id: 'collecting',
      description: 'A card collects from each player in turn.',
      entry: 'collectFromNext',
      always: [{ target: '#settling' }],
    },
  },
};

const bankruptcy: ChartNode = {
  id: 'bankruptcy',
  description: 'A player leaves the game, and what they had passes on.',
  initial: 'failing',
  states: {
    failing: {
      id: 'failing',
      description: 'The assets go to one creditor, to several, or to the bank.',
      always: [
        { guard: 'owesOnePlayer', actions: 'bankruptToPlayer', target: '#out', meta: { needs: 'debts' } },
        {
          guard: 'owesSeveralPlayers',
          actions: 'bankruptToSeveral',
          target: '#out',
          meta: { needs: 'payingCards' },
        },
        { actions: 'bankruptToBank', target: '#out' },
      ],
    },
    out: {
      id: 'out',
      description: 'The player is out, which may end the game.',
      always: [
        { guard: 'onePlayerLeft', actions: 'endWithLastPlayer', target: '#over' },
        {
          guard: 'bankruptcyLimitReached',
          actions: 'endAtBankruptcyLimit',
          target: '#over',
          meta: { needs: 'bankruptcyLimit' },
        },
        { target: '#settling' },
      ],
    },
  },
};

const stopping: ChartNode = {
  id: 'stopping',
  description: 'A player has proposed to stop and count up.',
  initial: 'counting',
  states: {
    counting: {
      id: 'counting',
      description: 'The game ends once everyone has accepted.',
      always: [{ guard: 'allAgree', actions: 'endByAgreement', target: '#over' }, { target: '#vote' }],
    },
    vote: {
      id: 'vote',
      tags: 'vote',
      description: 'Waits for the next vote. One rejection resumes play.',
      entry: 'waitForVote',
      on: {
        accept: { guard: 'isAwaited', actions: 'castVote', target: '#counting' },
        reject: { guard: 'isAwaited', actions: 'castVote', target: '#resuming' },
      },
    },
  },
};

/** Whatever must be finished before a turn can go on. These nest, so the state keeps them on an agenda. */
export const interruptions: ChartNode = {
  id: 'interruptions',
  description: 'Whatever must be finished before the turn can go on.',
  initial: 'settling',
  states: {
    settling: {
      id: 'settling',
      description: 'Takes up the latest unfinished business, or returns to the turn.',
      always: [
        { guard: 'nothingPending', target: '#resuming' },
        { guard: 'debtPending', target: '#owing', meta: { needs: 'debts' } },
        { guard: 'transferPending', target: '#transfer', meta: { needs: 'mortgages' } },
        { guard: 'collectionPending', target: '#collecting', meta: { needs: 'collectingCards' } },
        { actions: 'auctionForfeitedDeed', target: '#calling', meta: { needs: 'auctions' } },
      ],
    },
    building: {
      id: 'building',
      description: 'A house or hotel goes up, or is auctioned if more players want one than the bank has.',
      always: [
        { guard: 'isShortage', actions: 'auctionBuilding', target: '#calling', meta: { needs: 'shortages' } },
        { actions: 'build', target: '#resuming' },
      ],
    },
    auction,
    trading,
    debts,
    bankruptcy,
    stopping,
  },
};
