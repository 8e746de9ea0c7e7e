import {
  DECK_NAMES,
  DOUBLES_TO_JAIL,
  hasPot,
  JAIL_ROLLS,
  type Board,
  type Card,
  type Roll,
  type Rules,
} from '@freehold/engine';
import { capitalized, list, plural, say, sentences, t } from '@freehold/i18n';
import {
  deckTitle,
  goName,
  jailName,
  jailWord,
  money,
  parkingName,
  square,
  squareCard,
} from '@freehold/narration';
import { hasBuildings, isLimited, type Writer } from './passage.ts';

/** What a player is trying to do, and starts with. */
export const aim: Writer = (state) => {
  const { rules } = state;
  const { dealtDeeds } = rules;
  if (!rules.money) {
    const paragraphs = [say`Nobody wins this game. It has no money: the pieces only go round the board.`];
    return { title: t`The aim`, paragraphs, picture: { kind: 'board' } };
  }
  return {
    title: t`The aim`,
    picture: { kind: 'board' },
    paragraphs: [
      isLimited(state)
        ? say`Be the richest player when the game ends, or the last one left in it.`
        : say`Be the last player left. Anyone who cannot pay what they owe is bankrupt, and out.`,
      sentences(
        say`You go round the board and buy its deeds. Whoever lands on a deed of yours pays you rent.`,
        hasBuildings(state) && say`Houses make that rent far higher.`,
      ),
      sentences(
        say`Everyone starts on ${goName(state)} with ${money(state, rules.startingCash)}.`,
        dealtDeeds > 0 &&
          (rules.freeDeeds
            ? say`Each is also dealt ${plural(dealtDeeds, '# deed', '# deeds')} for nothing.`
            : say`Each is also dealt ${plural(dealtDeeds, '# deed', '# deeds')}, and pays the price.`),
      ),
    ],
  };
};

/** Rolling and moving. */
export const turn: Writer = (state) => {
  const { rules, layout } = state;
  const [go, hasDoubles] = [goName(state), rules.doubles && rules.dice > 1];
  return {
    title: t`A turn`,
    picture: { kind: 'dice', roll: someRoll(rules) },
    paragraphs: [
      sentences(
        say`Roll ${plural(rules.dice, '# die', '# dice')} with ${rules.sides} sides, and move that many squares.`,
        rules.money &&
          say`If you land on a deed that nobody owns, you may buy it. If a rival owns it, you pay rent.`,
        hasBuildings(state) && say`Then you may build, and you end your turn.`,
      ),
      rules.money &&
        sentences(
          say`Each time that you reach or pass ${go}, the bank pays you ${money(state, rules.salary)}.`,
          rules.doubleSalaryOnGo && say`Stopping exactly on it pays that twice.`,
        ),
      hasDoubles &&
        sentences(
          say`If all the dice show the same face, that is a double, and you roll again.`,
          layout.jail !== null &&
            say`Rolling ${DOUBLES_TO_JAIL} doubles in one turn sends you to ${jailName(state)}.`,
          rules.snakeEyesBonus > 0 &&
            say`A double of ones also pays you ${money(state, rules.snakeEyesBonus)}.`,
        ),
    ],
  };
};

/** Going to jail, and getting out. */
export const jail: Writer = (state) => {
  const { rules, layout } = state;
  const title = capitalized(jailName(state));
  if (layout.jail === null) return { title, isAbsent: true, paragraphs: [say`This board has no jail.`] };
  const [name, fine] = [jailName(state), money(state, rules.jailFine)];
  const sender = layout.kinds.indexOf('go-to-jail');
  return {
    title,
    picture: { kind: 'square', square: layout.jail },
    paragraphs: [
      sentences(
        sender >= 0 && say`Landing on ${square(state, sender)} sends you to ${name}.`,
        hasCard(state.board, 'go-to-jail') && say`A card can send you there too.`,
        say`Being sent there ends your turn. If a roll only stops you on its square, you are visiting, and nothing happens.`,
      ),
      rules.bail
        ? say`To leave, pay ${fine} or use a ${jailWord(state)} card, and then roll as usual. Or stay and roll for a double, which frees you. After ${JAIL_ROLLS} failed rolls you must pay, and move.`
        : say`You roll once a turn there. A double frees you, and so do ${JAIL_ROLLS} failed rolls.`,
      rules.money &&
        (rules.rentInJail
          ? say`While you are there you still collect rent, and land on nobody's deeds.`
          : say`While you are there you collect no rent, and land on nobody's deeds.`),
    ],
  };
};

/** The squares that are not deeds. */
export const cards: Writer = (state) => {
  const { rules, layout, board } = state;
  const title = t`Cards and other squares`;
  const decks = DECK_NAMES.filter((deck) => layout.kinds.includes(deck) && board.decks[deck].length > 0);
  const charges = [...layout.kinds.keys()]
    .filter((index) => ['tax', 'bonus'].includes(layout.kinds[index]))
    .map((index) => say`${square(state, index)}: ${squareCard(state, index).status}`);
  const parking = parkingName(state);
  const paragraphs = [
    decks.length > 0 &&
      say`On ${list(
        decks.map((deck) => deckTitle(board, deck)),
        'disjunction',
      )} you draw a card, and do what it says. It may pay you, charge you or move you.`,
    hasCard(board, 'pay-or-draw') && say`Some cards let you choose between paying and drawing another.`,
    charges.length > 0 && sentences(...charges),
    layout.kinds.includes('free-parking') &&
      (hasPot(rules)
        ? sentences(
            say`Whoever lands on ${parking} wins the pot.`,
            rules.freeParkingPot && say`Taxes and fines go into it.`,
            rules.potSeed > 0 &&
              say`The bank starts it with ${money(state, rules.potSeed)}, and again after each win.`,
          )
        : say`Nothing happens on ${parking}.`),
  ];
  return paragraphs.some(Boolean)
    ? { title, paragraphs, picture: decks.length > 0 && { kind: 'card', deck: decks[0] } }
    : { title, isAbsent: true, paragraphs: [say`This game has no cards and no taxes.`] };
};

/** The third die of some editions. */
export const speedDie: Writer = (state) => {
  const title = t`The speed die`;
  if (!state.rules.speedDie) return { title, isAbsent: true, paragraphs: [say`This game has no speed die.`] };
  return {
    title,
    picture: { kind: 'dice', roll: someRoll(state.rules), speedDie: 'bus' },
    paragraphs: [
      say`Once you have passed ${goName(state)}, you roll a third die too. A number on it adds to your move, and the same number on all three lets you move to any square.`,
      say`The bus lets you move by either ordinary die, or by both. After the scout you move as usual, and then on to the next deed that is for sale, or else to the next where you owe rent.`,
    ],
  };
};

/** How a game ends. */
export const ending: Writer = ({ rules }) => ({
  title: t`The end of the game`,
  paragraphs: [
    sentences(
      rules.money && say`The game ends when one player is left.`,
      rules.maxRounds !== null && say`It ends after round ${rules.maxRounds} at the latest.`,
      rules.endAfterBankruptcies !== null &&
        say`It also ends once ${plural(rules.endAfterBankruptcies, '# player has', '# players have')} gone bankrupt.`,
      say`Anyone may propose to stop, and the game ends if everyone agrees.`,
    ),
    rules.money &&
      say`If several players are left, the highest net worth wins: cash, plus the price of deeds and buildings. A mortgaged deed counts half.`,
  ],
});

function hasCard({ decks }: Board, effect: Card['effect']): boolean {
  return DECK_NAMES.some((deck) => decks[deck].some((card) => card.effect === effect));
}

function someRoll({ dice, sides }: Rules): Roll {
  return Array.from({ length: dice }, (_, die) => 1 + ((2 + 2 * die) % sides));
}
