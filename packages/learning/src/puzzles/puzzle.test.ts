import { formatMove } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { describe, expect, test } from 'vitest';
import { tryAt } from '../../test/playing.ts';
import { dailyPuzzle, findPuzzle, MINED_THEMES, nextPuzzle, PUZZLES } from './collection.ts';
import { openPuzzle, readPuzzle } from './puzzle.ts';
import { describeDifficulty } from './themes.ts';

const outcomeOf = async (puzzle, moves) => (await tryAt(await openPuzzle(puzzle), moves)).attempt.outcome;
const ownRow = ({ rows }) => rows.find(({ note }) => note?.startsWith('Your answer'));

describe('the shipped puzzles', () => {
  test('are 120 or more, in five themes or more, and of every difficulty', () => {
    const counts = (keyOf) =>
      [...new Set(PUZZLES.map(keyOf))].map((key) => PUZZLES.filter((one) => keyOf(one) === key).length);
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
    expect(PUZZLES.length).toBeGreaterThanOrEqual(120);
    expect(counts(({ theme }) => theme).filter((count) => count >= 15).length).toBeGreaterThanOrEqual(5);
    expect(counts(({ rating }) => describeDifficulty(rating)).filter((count) => count >= 15)).toHaveLength(3);
  });

  test('each have a best answer that beats the tempting one by 5 points and three standard errors', () => {
    const weak = PUZZLES.filter(
      ({ answers: [best, tempting], error }) => best.chance - tempting.chance < Math.max(0.05, 3 * error),
    );
    expect(weak).toEqual([]);
  });

  test.each(MINED_THEMES)(
    'of the theme %s mark each stored answer as stored, at the real table',
    async (theme) => {
      for (const puzzle of PUZZLES.filter((one) => one.theme === theme)) {
        for (const { commands, chance, right } of puzzle.answers) {
          const outcome = await outcomeOf(puzzle, commands);
          expect([puzzle.id, outcome.isSuccess, ownRow(outcome)]).toMatchObject([
            puzzle.id,
            right,
            { chance, note: 'Your answer' },
          ]);
          const words = [...outcome.reasons, ...outcome.rows.map(({ label }) => label)].map(textOf);
          expect(words.join('\n')).not.toMatch(/undefined|NaN|^$/m);
        }
      }
    },
  );

  test('take both ends of each range as right', async () => {
    const ranged = PUZZLES.filter(({ answers }) => answers[0].range);
    expect(new Set(ranged.map(({ theme }) => theme))).toEqual(new Set(['bid', 'trade']));
    for (const puzzle of ranged) {
      const { question, answers } = await readPuzzle(puzzle);
      const [best] = answers[0].commands;
      for (const amount of answers[0].range) {
        const sides = best.type === 'offer' && {
          give: { ...best.give, cash: Math.max(amount, 0) },
          get: { ...best.get, cash: Math.max(-amount, 0) },
        };
        const move = formatMove({ ...best, ...(sides || { amount }) }, question.state);
        expect([puzzle.id, move, (await outcomeOf(puzzle, [move]))?.isSuccess]).toEqual([
          puzzle.id,
          move,
          true,
        ]);
      }
    }
  });
});

describe('an answer', () => {
  const building = {
    id: 'own',
    theme: 'build',
    player: 'Ada',
    position: {
      players: [
        { name: 'Ada', at: 10, cash: 950, owns: [11, 13, 14, 16, 18, 19] },
        { name: 'Bo', bot: 'expert', at: 10, cash: 650, owns: '31 (2 houses), 32 (2 houses), 34 (2 houses)' },
      ],
      dice: [[4, 6]],
      moves: ['roll'],
    },
    answers: [
      {
        commands: [...Array(3).fill(['build 19', 'build 18', 'build 16']).flat(), 'end'],
        chance: 0.5,
        right: true,
      },
      { commands: ['build 11', 'end'], chance: 0.3, right: false },
    ],
  };
  const [best] = building.answers;

  test('is the stored one in any order', async () => {
    const outcome = await outcomeOf(building, [...best.commands.slice(0, -1).reverse(), 'end']);
    expect([outcome.headline, outcome.rows.length]).toEqual(['Right', 2]);
  });

  test("of the player's own is right if it is about as good, and is called an estimate", async () => {
    const outcome = await outcomeOf(building, [
      'mortgage 11',
      ...best.commands.slice(0, -1),
      'build 19',
      'end',
    ]);
    expect([outcome.headline, ownRow(outcome).note]).toEqual(['That works too', 'Your answer: an estimate']);
  });

  test("of the player's own is wrong if it is not", async () => {
    const outcome = await outcomeOf(building, ['build 13', 'end']);
    expect(outcome.isSuccess).toBe(false);
    expect(ownRow(outcome).chance).toBeCloseTo(0.3, 1);
  });

  test('that gives up the game has no chance', async () => {
    expect(ownRow(await outcomeOf(building, ['resign']))).toMatchObject({ chance: 0, isRight: false });
  });

  test('to an auction may be given by small raises, and stopping short is wrong', async () => {
    const puzzle = PUZZLES.find(
      ({ theme, answers }) => theme === 'bid' && answers[0].range?.[1] > answers[0].range?.[0] + 100,
    );
    const [least, most] = puzzle.answers[0].range;
    expect((await outcomeOf(puzzle, [`up-to ${most}`])).isSuccess).toBe(true);
    expect((await outcomeOf(puzzle, [`up-to ${Math.floor(least / 2)}`])).isSuccess).toBe(false);
  });

  test('that wins the right deed for too much is told so', async () => {
    const dear = PUZZLES.filter(({ theme, answers }) => theme === 'bid' && answers[0].range);
    const headlines = new Set();
    for (const puzzle of dear) {
      const { state, seat } = (await readPuzzle(puzzle)).question;
      const [{ cash }, [, most]] = [state.players[seat], puzzle.answers[0].range];
      for (const amount of [most + 1, cash].filter((one) => one > most && one <= cash))
        headlines.add((await outcomeOf(puzzle, [`bid ${amount}`])).headline);
    }
    expect(headlines).toEqual(new Set(['Right, though dear', 'The right idea, but too dear']));
  });

  test('to an offer may be a counter, and one that is refused comes to rejecting it', async () => {
    const puzzle = PUZZLES.find(
      ({ theme, answers }) => theme === 'offer' && /reject/.test(answers[0].commands[0]),
    );
    const { attempt } = await tryAt(await openPuzzle(puzzle), ['counter get $1']);
    expect(ownRow(attempt.outcome)).toMatchObject({ chance: puzzle.answers[0].chance, isRight: true });
  });

  test('that is never given counts as a miss', async () => {
    const { attempt, kept } = await tryAt(await openPuzzle(PUZZLES[0]), []);
    attempt.giveUp();
    attempt.giveUp();
    expect(kept).toMatchObject([{ type: 'puzzle', id: PUZZLES[0].id, solved: false }]);
    expect(ownRow(attempt.outcome)).toBeUndefined();
  });
});

describe('choosing a puzzle', () => {
  const tried = (puzzles, solved) =>
    puzzles.map(({ id, rating }, at) => ({ type: 'puzzle', id, at, solved, rating }));

  test('the daily one lasts from midnight to midnight', () => {
    const at = (day, hour, minute) => dailyPuzzle(new Date(2027, 2, day, hour, minute).getTime());
    expect(at(1, 0, 0)).toBe(at(1, 23, 59));
    expect(at(2, 0, 0)).not.toBe(at(1, 23, 59));
  });

  test('the next is harder after successes than after misses, and is never one that was tried', () => {
    const some = PUZZLES.slice(0, 20);
    const [hard, easy] = [true, false].map((solved) => nextPuzzle(tried(some, solved)));
    expect(hard.rating).toBeGreaterThan(easy.rating + 200);
    expect(some.filter((one) => [hard, easy].includes(one))).toEqual([]);
  });

  test('a theme goes round again once all of it has been tried', () => {
    const bids = PUZZLES.filter(({ theme }) => theme === 'bid');
    expect(nextPuzzle(tried(PUZZLES, true), 'bid', bids.at(-1).id)).toBe(bids[0]);
  });

  test('an id is found in any case, and in a pasted link', () => {
    const [puzzle] = PUZZLES;
    for (const typed of [
      ` ${puzzle.id.toUpperCase()} `,
      `http://town.test/puzzles/${puzzle.id}?theme=bid`,
      `http://town.test/puzzles/freehold/#/puzzles/${puzzle.id}`,
    ])
      expect(findPuzzle(typed).value).toBe(puzzle);
  });
});
