import type { Rules } from '@freehold/engine';
import { keywordsAt } from '../table/keywords/typed-line.ts';
import { helpLine, type Keyword } from '../table/keywords/keyword.ts';

/** The word that lists the game's commands, as far as the rules have them, and the other words. */
export function helpKeyword(words: readonly Keyword[]): Keyword {
  return {
    name: 'help',
    help: 'this list',
    run(_, { table, say }) {
      const view = table.view();
      const others = keywordsAt(view, words).map(helpLine);
      const indented = (lines: string[]): string[] => lines.map((text) => `  ${text}`);
      say(
        [
          'Commands of the game:',
          ...indented(commandsOf(view.state.rules)),
          'A SQUARE is its number or the start of its name. Start with a name to act for another person, as in "Bo: build 39".',
          'Other commands:',
          ...indented(others),
        ].join('\n'),
      );
    },
  };
}

function commandsOf({ money, bail, raisingMoney, trading, turnEndsByItself }: Rules): string[] {
  return [
    'roll: roll the dice and move',
    !turnEndsByItself && 'end: end your turn',
    money && 'buy, decline: take or leave the deed that you have landed on',
    money && 'build SQUARE: add a building',
    raisingMoney && 'sell SQUARE, mortgage SQUARE, unmortgage SQUARE',
    raisingMoney && 'bid AMOUNT, pass: in an auction; for a building, bid AMOUNT SQUARE',
    bail && 'pay-fine, use-card: leave jail',
    trading && 'offer PLAYER give ITEMS get ITEMS: as in offer Bo give Baltic + $100 get 39 + card',
    trading && 'accept, reject, withdraw, counter give ITEMS get ITEMS: answer an offer',
    raisingMoney && 'keep: leave the deeds that you have received mortgaged',
    money && `${raisingMoney ? 'bankrupt, ' : ''}resign: leave the game`,
    'propose-stop: end the game, if the others accept',
  ].filter((text) => text !== false);
}
