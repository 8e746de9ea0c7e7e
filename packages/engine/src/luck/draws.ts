import type { DeckName } from '../board/board.ts';
import { SPEED_FACES, type Roll, type SpeedFace, type SquareIndex } from '../quantities.ts';
import type { GameState } from '../state/state.ts';
import { cardNamed } from './card-names.ts';
import { STREAMS, type Luck } from './luck.ts';

/** Every roll of two six-sided dice, made once. */
const USUAL_ROLLS = Array.from({ length: 36 }, (_, outcome) => facesOf(outcome, 2, 6));

/** The faces of the game's next roll. */
export function nextRoll({ rules, rolls }: GameState, luck: Luck): Roll {
  const scripted = luck.script.dice;
  if (scripted && rolls < scripted.length) return scripted[rolls];
  if (rules.dice === 2 && rules.sides === 6)
    return USUAL_ROLLS[luck.draw(STREAMS.dice, rolls, USUAL_ROLLS.length)];
  let outcomes = 1;
  for (let die = 0; die < rules.dice; die++) outcomes *= rules.sides;
  return facesOf(luck.draw(STREAMS.dice, rolls, outcomes), rules.dice, rules.sides);
}

/** An outcome's digits, in the base of the dice's sides. */
function facesOf(outcome: number, dice: number, sides: number): Roll {
  const faces: number[] = [];
  for (let rest = outcome; faces.length < dice; rest = (rest / sides) | 0) faces.push((rest % sides) + 1);
  return faces;
}

/** The face of the speed die's next roll. */
export function nextSpeedFace({ speedRolls }: GameState, luck: Luck): SpeedFace {
  return (
    luck.script.speedDice?.[speedRolls] ??
    SPEED_FACES[luck.draw(STREAMS.speedDie, speedRolls, SPEED_FACES.length)]
  );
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
