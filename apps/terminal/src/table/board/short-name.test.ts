import { readFileSync } from 'node:fs';
import { BOARDS, isDeed } from '@freehold/engine';
import { EXAMPLES, matchSquare, parseBoard } from '@freehold/formats';
import { expect, test } from 'vitest';
import { shortName } from './short-name.ts';

const examples = EXAMPLES.filter(({ kind }) => kind === 'board').map(
  async ({ file }) => (await parseBoard(readFileSync(`examples/${file}`))).value,
);
const ROOMS = [3, 4, 5, 6, 7, 8, 9, 10, 12, 14].flatMap((width) =>
  [1, 2].map((height) => ({ width, height })),
);

/** Cut so short, these are the start of a second square's name too. */
const AMBIGUOUS = ['Whi', 'Whit', 'White', 'Com', 'Bou', 'Cha', 'Par', 'Del', 'Haupt.'];

test.each([...Object.values(BOARDS), ...(await Promise.all(examples))])(
  'a name that only one deed of $name is printed with is read as that deed',
  (board) => {
    const misread = ROOMS.flatMap((room) => {
      const printed = board.squares.map((square) => shortName(square, room).join(' ').replace('- ', ''));
      return printed.filter((text, square) => {
        const isUnique = printed.indexOf(text) === printed.lastIndexOf(text) && !AMBIGUOUS.includes(text);
        return isUnique && isDeed(board.squares[square]) && matchSquare(text, board).value !== square;
      });
    });
    expect(misread).toEqual([]);
  },
);
