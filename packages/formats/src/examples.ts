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
    description: 'A first round has been played, and your roll has just reached an auction worth winning.',
  },
  {
    file: 'last-roll.yaml',
    kind: 'position',
    title: 'One roll from the end',
    description: 'Bo has $40 and a row of your hotels ahead. End your turn and watch.',
  },
];
