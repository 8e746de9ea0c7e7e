import { findingsOf, firstGames, playComparison } from '@freehold/analysis';
import { BOARDS } from '@freehold/engine';
import { describeShare } from '@freehold/narration';
import { describe, expect, test } from 'vitest';
import * as compare from './index.ts';

const { BLANK_QUESTION } = compare;
const [STANDARD] = BLANK_QUESTION.sides;
const against = (side, more = {}) => ({
  ...BLANK_QUESTION,
  sides: [STANDARD, { ...STANDARD, ...side }],
  ...more,
});
const askedAt = (address) => compare.questionAt(new URL(address, 'http://example.test'));

async function found(question, played = question.games) {
  const comparison = { ...compare.comparisonFor(question), expertGames: 0 };
  return findingsOf(comparison, await playComparison(comparison, { numbers: firstGames(played) }));
}

describe('an address', () => {
  test.each([
    ...compare.ARGUMENTS.map(({ question }) => question),
    BLANK_QUESTION,
    against({ rules: 'simple', seats: 2, options: { salary: 0 } }, { level: 'expert', games: 7, seed: 0 }),
    against({ board: BOARDS.playground, options: { endAfterBankruptcies: null } }),
  ])('holds question %#', async (question) => {
    expect(await askedAt(await compare.addressOfQuestion(question))).toEqual({ question });
  });

  test("holds a board of one's own in its fragment", async () => {
    const address = await compare.addressOfQuestion(
      against({ board: { ...BOARDS.london, name: 'Our & Town' } }),
    );
    expect(address).toMatch(/^\?b\.board=own#b=/);
    expect((await askedAt(address)).question.sides[1].board.name).toBe('Our & Town');
  });

  test.each([
    ['?b.auction=maybe', /auction/],
    ['?a.seats=9', /a\.seats.* from 2 to 8/],
    ['?games=1e99', /from 1 to 1,000,000/],
    ['?b.board=own', /holds no board/],
    ['?b.speedDie=true&b.dice=1', /two dice/],
  ])('%s says what is wrong with it', async (address, cause) => {
    expect((await askedAt(address)).problem).toMatch(cause);
  });

  test("asks nothing with only a stranger's keys", async () => expect(await askedAt('?ref=chat')).toBeNull());
});

test('two ways to play are named by their one difference, or else by their order', () => {
  const labels = (side) => compare.labelsOf(...compare.positionsOf(against(side)));
  expect(labels({ options: { auctions: false } })).toEqual(['Auctions: on', 'Auctions: off']);
  expect(labels({ board: BOARDS.millions })).toEqual(['Atlantic City', 'Millions']);
  expect(labels({ seats: 2, options: { auctions: false } })).toEqual(['First rules', 'Second rules']);
});

describe('an answer', () => {
  const LABELS = ['long', 'short'];

  test('gives the difference with its interval, and owns up to the games that were cut off', async () => {
    const findings = await found(against({ options: { maxRounds: 10 } }, { games: 30 }));
    expect(compare.answerOf(findings, LABELS, 1)).toEqual({
      title: 'Games get shorter',
      length: expect.stringMatching(
        /^With “short”, games last [\d.]+ rounds less on average than with “long” \(-[\d.]+ to -[\d.]+\)\.$/,
      ),
      others: expect.stringMatching(
        /^The round limit cut off many.* The median is 10 rounds, against \d+\. Fewer games end\./,
      ),
    });
    expect(compare.describeCutOffs(findings, LABELS).at(-1)).toContain('30 games of 30 at round 10');
  });

  test('says when it may be chance, and what would settle it', async () => {
    const question = against({ options: { jailFine: 60 } }, { games: 30 });
    const findings = await found(question);
    const { games, seed } = compare.toSettle(question, findings);
    expect(compare.answerOf(findings, LABELS, 1).length).toContain(
      `That may be chance: about ${games.toLocaleString('en')} games of each would settle it.`,
    );
    expect(seed).not.toBe(question.seed);
  });

  test('is withheld while games remain, though the figures are not', async () => {
    const findings = await found(against({ seats: 2 }), 3);
    expect(compare.answerOf(findings, LABELS, 1)).toBeNull();
    expect(compare.sheetOf(findings, 1).rows[0].change).toMatchObject({
      verdict: null,
      range: expect.any(String),
    });
  });
});

test.each([0, 3])(
  "a picture of %i games has a curve for each, and keeps users' text as text",
  async (played) => {
    const picture = compare.drawPicture(
      await found(against({ seats: 2 }), played),
      ['<script>&', 'b\x07'],
      'Played.',
    );
    expect(picture.match(/class="variant-/g)).toHaveLength(2);
    expect(picture).toContain('&#60;script&#62;&#38;');
    for (const fault of ['<script', '\x07', 'NaN', 'Infinity']) expect(picture).not.toContain(fault);
  },
);

test('a share never passes for all or for none', () => {
  const shares = [1, 0, 1999 / 2000, 19_999 / 20_000, 1 / 20_000, 0.5];
  expect(shares.map((share) => describeShare(share))).toEqual([
    '100.0%',
    '0.0%',
    '99.95%',
    '99.995%',
    '0.005%',
    '50.0%',
  ]);
});
