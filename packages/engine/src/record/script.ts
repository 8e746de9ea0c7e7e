import type { DeckName } from '../board/board.ts';
import type { Fact } from '../facts.ts';
import { scriptNameOf } from '../luck/card-names.ts';
import type { Script } from '../luck/luck.ts';
import { initialState } from '../state/initial.ts';
import { isStep, type GameRecord } from './record.ts';

/** Every fact of a record, the opening first. */
export function factsOf({ header, entries }: GameRecord): Fact[] {
  return [...header.opening, ...entries.filter(isStep).flatMap((step) => step.facts)];
}

/** All the luck that a record has used, as a script that gives the same game under any seed. */
export function scriptOf(record: GameRecord): Required<Script> {
  const facts = factsOf(record);
  const { board, decks } = initialState(record.header.position);
  // Once a deck has been through, its order follows from the first pass.
  const firstPass = (deck: DeckName): string[] =>
    facts
      .flatMap((fact) =>
        fact.type === 'card-drawn' && fact.deck === deck ? [scriptNameOf(board.decks[deck], fact.card)] : [],
      )
      .slice(0, decks[deck].unseen.length);
  return {
    dice: facts.flatMap((fact) => (fact.type === 'rolled' ? [fact.dice] : [])),
    speedDice: facts.flatMap((fact) => (fact.type === 'rolled' ? (fact.speedDie ?? []) : [])),
    cards: { chance: firstPass('chance'), chest: firstPass('chest') },
    deals: facts.flatMap((fact) =>
      fact.type === 'deed-acquired' && fact.by === 'deal' ? [fact.square] : [],
    ),
  };
}
