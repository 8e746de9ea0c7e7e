import { t } from '@freehold/i18n';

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
    title: t`An opening`,
    description: t`The first round ends with an auction for a street that you want.`,
  },
  {
    file: 'last-roll.yaml',
    kind: 'position',
    title: t`One roll from the end`,
    description: t`Bo has $40, nothing to mortgage, and your hotels ahead.`,
  },
  {
    file: 'strategy.yaml',
    kind: 'position',
    title: t`The deal that decides it`,
    description: t`Nobody has a whole group. Watch the expert trade for one.`,
  },
  {
    file: 'simple-last-rent.yaml',
    kind: 'position',
    title: t`The last rent`,
    description: t`Simple rules. Bo has $90, and your houses ahead.`,
  },
  {
    file: 'simple-strategy.yaml',
    kind: 'position',
    title: t`Where to build`,
    description: t`Simple rules. Watch the expert build in your path.`,
  },
  {
    file: 'movement.yaml',
    kind: 'position',
    title: t`In and out of jail`,
    description: t`Movement rules: no money, only dice and doubles.`,
  },
  {
    file: 'classic-game.jsonl',
    kind: 'record',
    title: t`A whole classic game`,
    description: t`Four computer players, from the first roll to the last bankruptcy.`,
  },
  {
    file: 'harbour.board.yaml',
    kind: 'board',
    title: t`Little Harbour`,
    description: t`A board of twenty squares with its own cards, for a quick game.`,
  },
  {
    file: 'solar-system.board.yaml',
    kind: 'board',
    title: t`Solar System`,
    description: t`The classic board under other names: copy it for your own town.`,
  },
  {
    file: 'seaside.board.csv',
    kind: 'board',
    title: t`Seaside`,
    description: t`A board of 24 squares as a spreadsheet, with a row for each.`,
  },
];
