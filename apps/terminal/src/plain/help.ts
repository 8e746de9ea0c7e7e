import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { jailName } from '@freehold/narration';
import { helpLines, type Keyword, type Typist } from '../table/keywords/keyword.ts';

/** The game's commands, as far as the rules have them, and then the keywords. */
export function tellHelp(keywords: readonly Keyword[], typist: Typist): string {
  const indented = (lines: string[]): string[] => lines.map((text) => `  ${text}`);
  return [
    t`Commands of the game:`,
    ...indented(commandsOf(typist.view.state)),
    t`A SQUARE is its number or the start of its name. Start with a name to act for another person, as in "Bo: build 39".`,
    t`Other commands:`,
    ...indented(helpLines(keywords, typist)),
  ].join('\n');
}

function commandsOf(state: GameState): string[] {
  const { money, bail, raisingMoney, mortgages, trading, turnEndsByItself } = state.rules;
  const builds = state.layout.streetGroups.length > 0;
  return [
    t`roll: roll the dice and move`,
    !turnEndsByItself && t`end: end your turn`,
    money && t`buy, decline: take or leave the deed that you have landed on`,
    builds && t`build SQUARE: add a building`,
    builds && raisingMoney && t`sell SQUARE: take a building down`,
    raisingMoney && mortgages && t`mortgage SQUARE, unmortgage SQUARE`,
    raisingMoney && t`bid AMOUNT, pass: in an auction; for a building, bid AMOUNT SQUARE`,
    bail && state.layout.jail !== null && t`pay-fine, use-card: leave ${jailName(state)}`,
    trading && t`offer PLAYER give ITEMS get ITEMS: as in offer Bo give Baltic + $100 get 39 + card`,
    trading && t`accept, reject, withdraw, counter give ITEMS get ITEMS: answer an offer`,
    raisingMoney && mortgages && t`keep: leave the deeds that you have received mortgaged`,
    money && (raisingMoney ? t`bankrupt, resign: leave the game` : t`resign: leave the game`),
    t`propose-stop: end the game, if the others accept`,
  ].filter((text) => text !== false);
}
