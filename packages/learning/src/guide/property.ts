import {
  atScale,
  HOTEL,
  mortgageValue,
  unmortgageCost,
  type GameState,
  type Rules,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import { counted, say, sentences, t, type Phrase } from '@freehold/i18n';
import {
  describeLevel,
  formatMoney,
  goName,
  jailWord,
  levelsOn,
  money,
  nameOf,
  square,
} from '@freehold/narration';
import { hasBuildings, waysToRaise, type Figure, type Passage, type Writer } from './passage.ts';

/** Buying a deed from the bank. */
export const buying: Writer = (state) => {
  const { rules } = state;
  const [title, deed] = [t`Buying`, someDeed(state)];
  if (deed === undefined) return absent(title, say`Nothing can be bought in this game.`);
  return {
    title,
    picture: { kind: 'deed', square: deed },
    paragraphs: [
      say`When you land on a deed that nobody owns, you may buy it from the bank at its price: ${money(state, state.layout.prices[deed])} for ${square(state, deed)}. It is then yours, and earns rent for the rest of the game.`,
      rules.auctions
        ? say`If you do not buy it, it is auctioned.`
        : say`If you do not buy it, it stays with the bank.`,
      rules.lapBeforeBuying && say`You cannot buy from the bank until you have passed ${goName(state)} once.`,
    ],
  };
};

/** Bidding. */
export const auctions: Writer = (state) => {
  const { rules, layout, players } = state;
  const [title, deed] = [t`Auctions`, someDeed(state)];
  if (!rules.auctions || deed === undefined)
    return absent(title, say`This game has no auctions. A deed that is declined stays with the bank.`, rules);
  const step = atScale(layout, 10);
  const opening = Math.max(rules.minimumBid, Math.ceil(layout.prices[deed] / 2 / step) * step);
  const rows = [formatMoney(state, opening), formatMoney(state, opening + 2 * step), t`Pass`].map(
    (value, turn): Figure => ({ label: players[turn % 2].name, seat: turn % 2, value, isMain: turn === 1 }),
  );
  return {
    title,
    picture: { kind: 'figures', caption: square(state, deed), rows },
    paragraphs: [
      say`A deed that is declined goes to whoever bids most. Everyone may bid, even the player who declined it, and the price may end far below or above the printed one.`,
      say`You take turns. Bid more than the last bid, from ${money(state, rules.minimumBid)} up to all your cash, or pass. A pass is final.`,
    ],
  };
};

/** What deeds earn. */
export const rent: Writer = (state) => {
  const { rules, layout, board } = state;
  const [title, deed] = [t`Rent`, someDeed(state)];
  if (deed === undefined) return absent(title, say`Nobody pays rent in this game.`);
  const others = layout.groups.flatMap((group): { words: Phrase; rows: Figure[] }[] => {
    const { squares } = group;
    const name = nameOf(group);
    const first = board.squares[squares[0]];
    if (first.kind !== 'railroad' && first.kind !== 'utility') return [];
    const values = (
      first.kind === 'railroad'
        ? first.rents.map((sum) => formatMoney(state, sum))
        : first.multipliers.map((times) => t`${times} times the roll`)
    ).slice(0, squares.length);
    const [least, most] = [values[0], values[values.length - 1]];
    const words =
      least === most
        ? say`${name}: each earns ${least}.`
        : say`${name}: one earns ${least}, and if you have ${values.length} each earns ${most}.`;
    return [{ words, rows: values.map((value, held) => ({ label: t`With ${held + 1} owned`, value })) }];
  });
  const group = layout.groups.find(({ kind }) => kind !== 'street');
  return {
    title,
    picture: group && { kind: 'figures', caption: say`${nameOf(group)}`, rows: others[0].rows },
    paragraphs: [
      sentences(
        say`Whoever lands on a rival's deed pays its rent at once.`,
        rules.wholeGroups &&
          say`Streets come in colour groups. If you own every street of a group, their rent doubles.`,
      ),
      others.length > 0 && sentences(...others.map(({ words }) => words)),
    ],
  };
};

/** Houses and hotels. */
export const building: Writer = (state) => {
  const { rules } = state;
  const [title, street] = [t`Building`, someDeed(state)];
  if (street === undefined || !hasBuildings(state))
    return absent(title, say`Nothing can be built in this game.`, rules.houses === 0 ? rules : undefined);
  const { rents, houseCost } = state.board.squares[street] as Street;
  const rows = levelsOn(state, street).map((level) => ({
    label: level === 0 ? t`No house` : describeLevel(level),
    level,
    value: formatMoney(state, rents[level]),
  }));
  const cost = say`A house on ${square(state, street)} costs ${money(state, houseCost)}.`;
  const stock = (count: number | 'unlimited', some: (count: number) => string, endless: string): string =>
    count === 'unlimited' ? endless : some(count);
  const houses = stock(
    rules.houses,
    (count) => counted(count, '# house', '# houses'),
    t`any number of houses`,
  );
  const hotels = stock(
    rules.hotels,
    (count) => counted(count, '# hotel', '# hotels'),
    t`any number of hotels`,
  );
  const isScarce = rules.houses !== 'unlimited' || rules.hotels !== 'unlimited';
  return {
    title,
    picture: { kind: 'figures', caption: say`Rent on ${square(state, street)}`, rows },
    paragraphs: [
      sentences(
        rules.wholeGroups
          ? say`Once you own a whole colour group, you can build on it, before or after any roll.`
          : say`Before you end your turn, you can build on any street that you own.`,
        cost,
        rules.topLevel === HOTEL
          ? say`After ${rules.housesPerHotel} houses comes a hotel, which takes their place.`
          : say`A street holds ${rules.topLevel} houses.`,
      ),
      rules.wholeGroups &&
        sentences(
          rules.evenBuilding
            ? say`Build evenly: no street may be more than one step ahead of the others in its group.`
            : say`You need not build evenly.`,
          say`The bank buys buildings back for half their cost.`,
        ),
      isScarce &&
        sentences(
          say`The bank has ${houses} and ${hotels}. When they run out, nobody can build one.`,
          rules.auctions && say`If more players could build than there are left, the next is auctioned.`,
        ),
    ],
  };
};

/** Deals between players. */
export const trading: Writer = (state) => {
  const { rules, layout } = state;
  const title = t`Trading`;
  if (!rules.trading) return absent(title, say`Players cannot trade in this game.`, rules);
  const [one, other] = [someDeed(state), layout.deeds.at(-1)];
  return {
    title,
    picture: one !== undefined &&
      other !== undefined &&
      one !== other && { kind: 'swap', squares: [one, other] },
    paragraphs: [
      say`The dice seldom give anyone a whole group, so most games are decided by a trade. Offer any player a mix of deeds, cash and ${jailWord(state)} cards. They accept, reject, or counter with terms of their own.`,
      sentences(
        hasBuildings(state) && say`A street cannot be traded while its group has buildings.`,
        say`There are no loans or promises.`,
      ),
    ],
  };
};

/** Borrowing on deeds. */
export const mortgages: Writer = (state) => {
  const { rules } = state;
  const [title, deed] = [t`Mortgages`, someDeed(state)];
  if (!rules.raisingMoney || !rules.mortgages || deed === undefined)
    return absent(title, say`Deeds cannot be mortgaged in this game.`, rules);
  const rows = [
    { label: t`Price`, value: formatMoney(state, state.layout.prices[deed]) },
    { label: t`The bank lends`, value: formatMoney(state, mortgageValue(state, deed)), isMain: true },
    { label: t`Lifting it costs`, value: formatMoney(state, unmortgageCost(state, deed)) },
  ];
  return {
    title,
    picture: { kind: 'figures', caption: square(state, deed), rows },
    paragraphs: [
      sentences(
        say`If you need cash, mortgage a deed for half its price. You keep it, but it earns no rent until you lift the mortgage, for the loan and a tenth more.`,
        hasBuildings(state) && say`A group cannot have both buildings and a mortgage.`,
      ),
      say`If you are given a mortgaged deed, either lift it at once, or pay the tenth and keep it mortgaged.`,
    ],
  };
};

/** Owing more than one has. */
export const debt: Writer = (state) => {
  const { rules } = state;
  const ways = waysToRaise(state);
  const title = t`Debt and bankruptcy`;
  if (!rules.money) return absent(title, say`This game has no money.`);
  if (!rules.raisingMoney) {
    const paragraph = say`Rent is always paid in full. If that takes you below zero, you are bankrupt and out of the game, and your deeds are for sale again.`;
    return { title, paragraphs: [paragraph] };
  }
  return {
    title,
    paragraphs: [
      ways !== null &&
        say`If you owe more than your cash, ${ways} until you have enough. The debt is paid the moment that you do.`,
      say`If you cannot pay what you owe, you are bankrupt and out of the game. What you have goes to the player you owe, or back to the bank.`,
    ],
  };
};

/** A topic that the game lacks. Where its rule set could have had it, that is a house rule, and worth telling. */
function absent(title: string, paragraph: Phrase, rules?: Rules): Passage {
  return { title, isAbsent: !rules?.raisingMoney, paragraphs: [paragraph] };
}

/** A street of middling price to take for an example, or else any deed. */
function someDeed({ layout: { streetGroups, deeds } }: GameState): SquareIndex | undefined {
  return streetGroups[Math.floor((streetGroups.length - 1) / 2)]?.squares.at(-1) ?? deeds.at(0);
}
