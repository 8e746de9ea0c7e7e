/** A file in the `examples` folder, as both apps list it. */
export interface Example {
  readonly file: string;
  readonly kind: 'position' | 'record' | 'board';
  readonly title: string;
  readonly description: string;
}

/** The examples, in the order to list them. No position among them needs a second file. */
export const EXAMPLES: readonly Example[] = [
  {
    file: 'opening.yaml',
    kind: 'position',
    title: 'An opening',
    description: 'The first round ends with an auction for a street that you want.',
  },
  {
    file: 'last-roll.yaml',
    kind: 'position',
    title: 'One roll from the end',
    description: 'Bo has $40, nothing to mortgage, and your hotels ahead.',
  },
  {
    file: 'strategy.yaml',
    kind: 'position',
    title: 'The deal that decides it',
    description: 'Nobody has a whole group. Watch the expert trade for one.',
  },
  {
    file: 'simple-last-rent.yaml',
    kind: 'position',
    title: 'The last rent',
    description: 'Simple rules. Bo has $90, and your houses ahead.',
  },
  {
    file: 'simple-strategy.yaml',
    kind: 'position',
    title: 'Where to build',
    description: 'Simple rules. Watch the expert build in your path.',
  },
  {
    file: 'movement.yaml',
    kind: 'position',
    title: 'In and out of jail',
    description: 'Movement rules: no money, only dice and doubles.',
  },
  {
    file: 'classic-game.jsonl',
    kind: 'record',
    title: 'A whole classic game',
    description: 'Four computer players, from the first roll to the last bankruptcy.',
  },
  {
    file: 'harbour.board.yaml',
    kind: 'board',
    title: 'Little Harbour',
    description: 'A board of twenty squares with its own cards, for a quick game.',
  },
  {
    file: 'solar-system.board.yaml',
    kind: 'board',
    title: 'Solar System',
    description: 'The classic board under other names: copy it for your own town.',
  },
];
