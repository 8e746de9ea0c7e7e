import type { Display } from './display.ts';

/** Each letter is five rows of dots. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#...# ##..# #.#.# #..## #...#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
  ' ': '.. .. .. .. ..',
};

/** Words in letters several rows high; `null` if a character has no such letter or they are wider than the room. */
export function inBigLetters(words: string, width: number, { unicode }: Display): string[] | null {
  const letters = [...words.toUpperCase()].map((letter) => LETTERS[letter]?.split(' '));
  if (letters.some((letter) => !letter)) return null;
  const dots = [0, 1, 2, 3, 4].map((row) => letters.map((letter) => letter[row]).join('.'));
  if (dots[0].length > width) return null;
  if (!unicode) return dots.map((row) => row.replaceAll('.', ' '));
  return [0, 2, 4].map((row) =>
    [...dots[row]]
      .map((dot, at) => ' ▀▄█'[Number(dot === '#') + 2 * Number(dots[row + 1]?.[at] === '#')])
      .join(''),
  );
}
