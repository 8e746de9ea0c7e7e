import { trialsOf, type Trial } from '@freehold/analysis';
import { BOARDS, isDeed, layoutOf, type Board, type Card, type Deed, type Square } from '@freehold/engine';
import { formatBoardFile, parseBoard } from '@freehold/formats';
import { cardText } from '@freehold/narration';
import { describe, expect, test } from 'vitest';
import * as editor from './index.ts';

const STANDARD = BOARDS['atlantic-city'];
const KINDS = Object.keys(editor.KIND_LABELS) as Square['kind'][];
const EFFECTS = Object.keys(editor.EFFECT_LABELS) as Card['effect'][];

const deedAt = (board: Board, index: number) => board.squares[index] as Deed;
const rentsAt = (board: Board, index: number) => editor.rentsOf(deedAt(board, index));
const targetsOf = ({ decks, squares }: Board) =>
  [...decks.chance, ...decks.chest].flatMap((card) => ('to' in card ? [squares[card.to].name] : []));

describe('the ring', () => {
  test('cards follow their squares as squares are added, removed and moved', () => {
    const board = editor.moveSquare(editor.removeSquare(editor.addSquareAfter(STANDARD, 3), 2), 39, 1);
    expect(board.squares[1].name).toBe('Boardwalk');
    expect(targetsOf(board)).toEqual(targetsOf(STANDARD));
  });

  test('a card that led to a removed square leads to the one that takes its place', () => {
    expect(targetsOf(editor.removeSquare(STANDARD, 11))[2]).toBe('Electric Company');
    expect(targetsOf(editor.removeSquare(STANDARD, 39))[4]).toBe('Go');
  });

  test('Go stays first, and the ring keeps within its limits', () => {
    const sized = (length: number) => ({ ...STANDARD, squares: Array(length).fill(STANDARD.squares[0]) });
    expect(editor.moveSquare(STANDARD, 5, 0)).toBe(STANDARD);
    expect(editor.obstacleToRemovingSquare(STANDARD, 0)).toMatch(/starts with/);
    expect(editor.obstacleToRemovingSquare(sized(8), 3)).toMatch(/8 squares at least/);
    expect(editor.obstacleToAddingSquare(sized(120))).toMatch(/120 squares at most/);
  });

  test('an added square is a street like its neighbour, under a name of its own', () => {
    const board = editor.addSquareAfter(editor.addSquareAfter(STANDARD, 39), 40);
    expect(board.squares.slice(40)).toEqual([
      { ...STANDARD.squares[39], name: 'Street 1' },
      { ...STANDARD.squares[39], name: 'Street 2' },
    ]);
  });

  test('railroads and utilities have a rent for each deed of their group', () => {
    expect(rentsAt(editor.changeKind(STANDARD, 2, 'railroad'), 35)).toEqual([25, 50, 100, 200, 300]);
    expect(rentsAt(editor.changeKind(STANDARD, 2, 'utility'), 12)).toEqual([4, 10, 16]);
    const fewer = editor.changeKind(STANDARD, 5, 'blank');
    expect(rentsAt(fewer, 15)).toEqual([25, 50, 100]);
    expect(editor.changeKind(fewer, 5, 'railroad').squares).toEqual(STANDARD.squares);
  });

  test('a square keeps a name of its own through a change of kind, but not one that only told its kind', () => {
    expect(editor.changeKind(STANDARD, 39, 'bonus').squares[39].name).toBe('Boardwalk');
    expect(editor.changeKind(STANDARD, 7, 'chest').squares[7].name).toBe('Community Chest');
    expect(editor.changeKind(STANDARD, 7, 'street').squares[7].name).toBe('Street 1');
    expect(editor.changeKind(STANDARD, 4, 'street').squares[4].name).toBe('Street 1');
  });

  test('a list of names goes down the streets', () => {
    const board = editor.renameSquares(STANDARD, editor.squaresToName(STANDARD, 'streets'), [
      ' Elm  Row ',
      'Ash Way',
    ]);
    const names = [1, 2, 3, 6].map((index) => board.squares[index].name);
    expect(names).toEqual(['Elm Row', 'Community Chest', 'Ash Way', 'Oriental Avenue']);
  });
});

describe('groups', () => {
  test('a group goes with its last deed, and its colour is offered again', () => {
    const board = editor.joinGroup(editor.removeSquare(STANDARD, 3), 1, STANDARD.groups[1]);
    expect(board.groups).toEqual(STANDARD.groups.slice(1));
    expect(editor.freshGroup(board, 'street')).toEqual(STANDARD.groups[0]);
    expect(editor.freshGroup(STANDARD, 'street')).toMatchObject({ id: 'group-11', name: 'Group 11' });
  });

  test('the streets of a group all take buildings or none does, also one that joins it', () => {
    const bare = editor.joinGroup(editor.allowBuildings(STANDARD, 'brown', false), 6, STANDARD.groups[0]);
    expect([1, 3, 6].map((index) => rentsAt(bare, index))).toEqual([[30], [30], [50]]);
    expect(editor.mistakesOf(bare)).toEqual([]);
    expect(rentsAt(editor.allowBuildings(bare, 'brown', true), 6)).toEqual(rentsAt(STANDARD, 6));
  });
});

describe('suggested rents', () => {
  test('are those of the standard board at its prices, and lie between them elsewhere', () => {
    const differing = layoutOf(STANDARD).deeds.filter((index) => editor.suggestionFor(STANDARD, index));
    expect(differing.map((index) => STANDARD.squares[index].name)).toEqual(['Baltic Avenue']);
    expect(editor.reprice(STANDARD, 1, 210).squares[1]).toMatchObject({
      rents: [17, 85, 235, 650, 840, 1025],
      houseCost: 100,
    });
  });

  test('are in the money of the rest of the board', () => {
    const rich = editor.scaleMoney(STANDARD, 20) as Board;
    expect(rentsAt(editor.reprice(rich, 1, 8000), 1)).toEqual(rentsAt(rich, 39));
  });

  test('follow a price as it is typed, unless the author has set others', () => {
    const typed = [4, 40, 400].reduce((board, price) => editor.reprice(board, 1, price), STANDARD);
    expect(rentsAt(typed, 1)).toEqual(rentsAt(STANDARD, 39));
    expect(rentsAt(editor.reprice(STANDARD, 3, 400), 3)).toEqual(rentsAt(STANDARD, 3));
  });
});

describe('cards and money', () => {
  test('a card keeps its own words for a new figure, but not for a new effect', () => {
    const read = (board: Board) => cardText(board, board.decks.chest[10]);
    const changed = (effect: 'pay' | 'collect') =>
      editor.changeEffect(STANDARD, 'chest', 10, { effect, amount: 7 });
    expect(read(changed('collect'))).toBe('The sofa gives up its secrets. Collect $7.');
    expect(read(changed('pay'))).toBe('Pay $7.');
    expect(read(editor.rewordCard(STANDARD, 'chest', 10, ' '))).toBe('Collect $10.');
  });

  test('one of two like cards can be changed alone', () => {
    const effect = { effect: 'advance-nearest', kind: 'railroad', rentMultiplier: 3 } as const;
    const { chance } = editor.changeEffect(STANDARD, 'chance', 5, effect).decks;
    expect([chance[5].id, chance[6].id]).toEqual(['nearest-railroad-2', 'nearest-railroad']);
  });

  test('every amount is multiplied at once, the rules too, and can be divided back', () => {
    const rich = editor.scaleMoney(STANDARD, 10) as Board;
    expect(rich.options).toEqual({ startingCash: 15_000, salary: 2000, jailFine: 500, minimumBid: 10 });
    expect(rich.decks.chance[7]).toMatchObject({ diceMultiplier: 100 });
    expect(editor.scaleMoney(rich, 0.1)).toEqual(STANDARD);
    expect(editor.scaleMoney(STANDARD, 1e6)).toBeNull();
  });
});

describe('mistakes', () => {
  test('lie on their square, card or field', () => {
    const named = editor.renameSquares(STANDARD, [1, 3], ['', 'Oriental Avenue']);
    const board = { ...editor.rewordCard(named, 'chest', 1, 'Pay {amount}'), currency: '1' };
    const places = editor
      .mistakesOf(board)
      .map((mistake) => [editor.describePlace(board, mistake), mistake.message]);
    expect(places).toEqual([
      ['Money and rules', expect.stringContaining('currency sign')],
      ['Square 1', 'This cannot be empty.'],
      ['Oriental Avenue', expect.stringContaining('both deeds called')],
      ['Community Chest, card 2', expect.stringContaining('{amount}')],
    ]);
    expect(editor.isDraft(board)).toBe(true);
  });

  test('include rules that cannot go together', () => {
    expect(editor.mistakesOf(editor.withOwnOptions(STANDARD, { speedDie: true, dice: 3 }))).toMatchObject([
      { part: 'board', field: 'options', message: expect.stringContaining('two dice') },
    ]);
  });

  test('a stored value that could not be drawn is no draft', () => {
    const short = { ...STANDARD, squares: STANDARD.squares.slice(0, 20) };
    const odd = { ...STANDARD, squares: STANDARD.squares.with(1, { kind: 'street', name: 'Elm' } as Square) };
    expect([null, {}, short, odd].filter(editor.isDraft)).toEqual([]);
  });
});

describe.each(Object.entries(BOARDS))('on %s', (_, start) => {
  const first = start.squares.findIndex(isDeed);

  test('a new square of any kind, and a new card of any effect, leave a draft that a file holds whole', async () => {
    const add = (board: Board, kind: Square['kind']) =>
      editor.changeKind(editor.addSquareAfter(board, first), first + 1, kind);
    const kinds = KINDS.filter((kind) => kind !== 'go' && (kind !== 'jail' || layoutOf(start).jail === null));
    const board = EFFECTS.reduce(
      (before, effect) => {
        const fresh = editor.freshEffect(before, 'chest', effect);
        return editor.changeEffect(
          editor.addCard(before, 'chest'),
          'chest',
          before.decks.chest.length,
          fresh,
        );
      },
      kinds.reduce(add, start),
    );
    expect(editor.isDraft(board)).toBe(true);
    expect(editor.mistakesOf(board)).toEqual([]);
    expect(await parseBoard(await formatBoardFile(board))).toEqual({ ok: true, value: board });
  });
});

test('a run of typing in one field is undone as one, and a new change ends what can be redone', () => {
  const typed = ['E', 'El', 'Elm'].reduce(
    (history, text) => editor.changed(history, text, 'name'),
    editor.historyOf(''),
  );
  const back = editor.undone(editor.changed(typed, 'Elm!'));
  expect([back.present, editor.undone(back).present, editor.redone(back).present]).toEqual([
    'Elm',
    '',
    'Elm!',
  ]);
  expect(editor.changed(back, 'Elms', 'name')).toMatchObject({ past: ['', 'Elm'], future: [] });
});

describe('trying a board', () => {
  async function report(board: Board, games: number): Promise<editor.TrialReport> {
    const trials = trialsOf(board, 4);
    let trial: Trial;
    do trial = (await trials.next()).value;
    while (trial.games < games);
    return editor.reportOf(board, trial);
  }

  test('names a group whose rents are trebled, and one that earns nothing', async () => {
    const times: Record<string, number> = { pink: 3, green: 0 };
    const squares = STANDARD.squares.map((square) =>
      square.kind === 'street'
        ? { ...square, rents: square.rents.map((rent) => rent * (times[square.group] ?? 1)) }
        : square,
    );
    const { headline, warning, balance, groups } = await report({ ...STANDARD, squares }, 30);
    expect(headline).toMatch(/^A game lasts about \d\d rounds$/);
    expect([warning, balance]).toEqual([null, 'Too strong: Pink. Too weak: Utilities and Green.']);
    expect(groups.at(-1)?.payback).toBe('never');
  });

  test('says so when games never end, but not when the board means them to stop', async () => {
    expect(await report({ ...STANDARD, options: { salary: 50_000 } }, 3)).toMatchObject({
      headline: 'Most games never end',
      length:
        '4 computer players played 3 games. 3 of them had not ended after 200 rounds, and were stopped.',
      warning: expect.stringContaining('lower the salary'),
    });
    expect(await report({ ...STANDARD, options: { maxRounds: 5 } }, 3)).toMatchObject({
      headline: 'Most games run to the round limit',
      warning: null,
    });
  });
});
