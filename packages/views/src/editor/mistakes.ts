import { createPosition, DECK_NAMES, type Board, type DeckName, type SquareIndex } from '@freehold/engine';
import { boardProblems, checkPosition } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { deckTitle, nameOf } from '@freehold/narration';

/** Where in the editor a mistake lies. A `field` is a key of the square, the card or the board. */
export type Place = { readonly field?: string } & (
  | { readonly part: 'board' }
  | { readonly part: 'square'; readonly square: SquareIndex }
  | { readonly part: 'cards'; readonly deck: DeckName; readonly card?: number }
);

/** Something that keeps a board from being played. */
export type Mistake = Place & { readonly message: string };

/** Every mistake of a board, each in its place. That of a group lies on each of its squares. */
export function mistakesOf(board: Board): Mistake[] {
  const problems = boardProblems(board);
  const clash = problems.length === 0 && obstacleToSeating(board, 2);
  if (clash) return [{ part: 'board', field: 'options', message: clash }];
  return problems.flatMap(({ path = [], message }): Mistake[] => {
    const [part, place, key, cardKey] = path;
    const value = path.reduce<unknown>((within, step) => Object(within)[step], board);
    const told = { message: value === '' ? t`This cannot be empty.` : message };
    if (part === 'squares' && typeof place === 'number')
      return [{ part: 'square', square: place, field: key as string | undefined, ...told }];
    if (part === 'groups' && typeof place === 'number') {
      return board.squares.flatMap((one, square) =>
        'group' in one && one.group === board.groups[place].id
          ? [{ part: 'square', square, field: 'groupName', ...told }]
          : [],
      );
    }
    const deck = DECK_NAMES.find((name) => part === 'decks' && name === place);
    if (deck)
      return [
        {
          part: 'cards',
          deck,
          card: key as number | undefined,
          field: cardKey as string | undefined,
          ...told,
        },
      ];
    return [{ part: 'board', field: part as string | undefined, ...told }];
  });
}

/** Why a board's own rules allow no game of so many players; `null` if they allow one. */
export function obstacleToSeating(board: Board, seats: number): string | null {
  const players = Array.from({ length: seats }, (_, seat) => t`Player ${seat + 1}`);
  const problem = checkPosition(createPosition({ board, players }));
  return problem && problem.message;
}

/** The mistakes that lie in a place, or in any part of it. */
export function mistakesIn(mistakes: readonly Mistake[], place: Partial<Place>): Mistake[] {
  return mistakes.filter((mistake) =>
    Object.entries(place).every(([key, value]) => mistake[key as keyof Mistake] === value),
  );
}

/** What a place is called in a list of mistakes. */
export function describePlace(board: Board, place: Place): string {
  if (place.part === 'square') return nameOf(board.squares[place.square]) || t`Square ${place.square}`;
  if (place.part === 'board') return place.field === 'name' ? t`The board’s name` : t`Money and rules`;
  const title = deckTitle(board, place.deck);
  return place.card === undefined ? title : t`${title}, card ${place.card + 1}`;
}
