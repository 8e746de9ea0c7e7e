import type { DeckName } from '../board/board.ts';
import type { Roll, SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import { cardNamed } from './card-names.ts';
import { STREAMS, type Luck } from './luck.ts';

/** The faces of the game's next roll. */
export function nextRoll({ rules, rolls }: GameState, luck: Luck): Roll {
  const scripted = luck.script.dice;
  if (scripted && rolls < scripted.length) return scripted[rolls];
  let outcomes = 1;
  for (let die = 0; die < rules.dice; die++) outcomes *= rules.sides;
  let outcome = luck.draw(STREAMS.dice, rolls, outcomes) | 0;
  const faces = new Array<number>(rules.dice);
  for (let die = 0; die < rules.dice; die++) {
    faces[die] = (outcome % rules.sides) + 1;
    outcome = (outcome / rules.sides) | 0;
  }
  return faces;
}

/** The next card of a deck: any unseen one by luck, and after those the cards in the order that they went under. */
export function nextCard(state: GameState, luck: Luck, deck: DeckName): number {
  const { unseen, under, draws } = state.decks[deck];
  if (unseen.length === 0) return under[0];
  const name = luck.script.cards?.[deck]?.[draws];
  const scripted = name === undefined ? undefined : cardNamed(state.board.decks[deck], name, unseen);
  return scripted ?? unseen[luck.draw(STREAMS[deck], draws, unseen.length)];
}

/** Which of some deeds the numbered deal hands out. */
export function nextDeal(luck: Luck, deal: number, deeds: readonly SquareIndex[]): SquareIndex {
  const scripted = luck.script.deals?.[deal];
  return scripted !== undefined && deeds.includes(scripted)
    ? scripted
    : deeds[luck.draw(STREAMS.deal, deal, deeds.length)];
}
