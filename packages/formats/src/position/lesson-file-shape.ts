import { HOTEL } from '@freehold/engine';
import { LIMITS } from '../limits.ts';
import { list, object } from '../shape/collections.ts';
import { amount, flag, percent, squareName, text, whole } from '../shape/scalars.ts';
import { described, hinted, optional, shortOrFull, type Shape, type ValueOf } from '../shape/shape.ts';

/** An amount may carry its board's own sign, so it is read once the board is known. */
export const laterAmount: Shape<unknown> = { schema: amount().schema, read: (value) => value };

const paragraph = text(LIMITS.paragraph);

const goal = object({
  owns: optional(
    list(
      shortOrFull(
        hinted(text(LIMITS.commandLength), { type: ['string', 'integer'] }),
        object({ square: squareName, houses: optional(whole(0, HOTEL)) }),
      ),
      LIMITS.squares,
    ),
    'Deeds to own unmortgaged, with at least these houses. 5 is a hotel.',
  ),
  cash: optional(laterAmount, 'The least cash in hand.'),
  rent: optional(laterAmount, 'The least rent to have collected.'),
  inJail: optional(flag),
  bankHouses: optional(whole(0, LIMITS.amount), 'The most houses that the bank may have left.'),
});

const evidence = object({
  label: text(LIMITS.cardText),
  moves: list(text(LIMITS.commandLength), LIMITS.lessonMoves),
  wins: described('The percentage of whole games that the person’s seat wins after those moves.', percent(0)),
});

/** The `lesson` of a position file. */
export const lessonShape = object(
  {
    title: text(LIMITS.name),
    intro: described('What is read before play.', paragraph),
    task: described('What to do, in a sentence that stays in view.', text(LIMITS.cardText)),
    turns: optional(
      whole(1, LIMITS.lessonTurns),
      'It ends when so many turns have, whosever they are. Default: 1.',
    ),
    goal: described('What must then hold.', goal),
    hint: optional(paragraph, 'What is said after a miss.'),
    advice: optional(paragraph, 'What is said after a success.'),
    evidence: optional(list(evidence, LIMITS.lessonEvidence), 'Ways to play, the advised one first.'),
  },
  { name: 'title', text: 'intro', question: 'task', goals: 'goal' },
);

/** A lesson whose values are read, but not yet fitted to its position. */
export type LessonFile = ValueOf<typeof lessonShape>;
