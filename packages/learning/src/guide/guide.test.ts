import {
  BOARDS,
  OPTIONS,
  RULE_SET_NAMES,
  RULE_SETS,
  rulesFor,
  optionsOn,
  foldRecord,
} from '@freehold/engine';
import { given, holding, playChecked } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { expect, test } from 'vitest';
import { guideTo, matchTopic } from './guide.ts';
import { tipFor } from './tips.ts';
import { TOPIC_OF_OPTION, topicOf, TOPICS } from './topics.ts';

const gameOf = (options = {}, rules = 'classic', board = BOARDS['atlantic-city']) => ({
  board: RULE_SETS[rules].boardFrom(board),
  rules: rulesFor(rules, optionsOn(board, rules, options)),
});
const wordsOn = (game, topic?) =>
  guideTo(game, topic)
    .topics.flatMap(({ paragraphs }) => paragraphs.map(textOf))
    .join('\n');

test.each(Object.keys(OPTIONS))(
  'changing %s changes what its topic says, and is listed there as a house rule',
  (name) => {
    const { kind, default: usual } = OPTIONS[name];
    const others = name === 'freeDeeds' ? { dealtDeeds: 2 } : {};
    const game = gameOf({
      ...others,
      [name]: kind === 'switch' ? !usual : usual === 4 ? 3 : (usual ?? 0) + 1,
    });
    const topic = TOPIC_OF_OPTION[name];
    expect(wordsOn(game, topic)).not.toBe(wordsOn(gameOf(others), topic));
    const listed = guideTo(game).topics.filter(({ houseRules }) => houseRules.length > 0);
    expect(listed.map((one) => one.name)).toEqual([topic]);
  },
);

test('every topic reads whole on every board, in every rule set, and in its own money', () => {
  for (const board of Object.values(BOARDS)) {
    for (const rules of RULE_SET_NAMES) {
      for (const topic of TOPICS) {
        const words = wordsOn(gameOf({}, rules, board), topic);
        expect(words).not.toMatch(/undefined|NaN|null|^$/m);
        if (board.currency !== '$') expect(words).not.toContain('$');
      }
    }
  }
});

test("a guide has its game's figures, and passes over what its rule set lacks", () => {
  expect(wordsOn(gameOf({ jailFine: 75 }, 'classic', BOARDS.london), 'jail')).toContain('pay £75');
  const names = (game) => guideTo(game).topics.map(({ name }) => name);
  expect(names(gameOf({}, 'simple'))).toEqual([
    'aim',
    'turn',
    'buying',
    'rent',
    'building',
    'debt',
    'ending',
  ]);
  expect(names(gameOf({}, 'movement'))).toEqual(['aim', 'turn', 'jail', 'ending']);
});

test('on a board with no buildings, nothing speaks of them', () => {
  const words = wordsOn(gameOf({}, 'classic', BOARDS.playground));
  expect(words).not.toMatch(/house|hotel|buil[dt]ing(?!s\.)|sell|build /i);
  expect(words).toContain('Be the richest');
});

test('every decision of some random games has its rule in the guide to that game', () => {
  const seen = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const record = playChecked(seed);
    const names = guideTo(foldRecord(record, 0)).topics.map(({ name }) => name);
    for (let step = 0; step < Math.min(record.entries.length, 120); step++) {
      const topic = topicOf(foldRecord(record, step));
      expect(names).toContain(topic);
      seen.add(topic);
    }
  }
  expect(seen.size).toBeGreaterThan(7);
});

test.each([
  ['Auction', 'auctions'],
  ['HOTEL', 'building'],
  ['free parking', 'cards'],
  ['jailFine', 'jail'],
  ['speed die', 'speed-die'],
])('"%s" finds the topic %s', (typed, topic) => expect(matchTopic(typed).value).toBe(topic));

test('a tip is given once for each kind of decision, and only to whoever has it to make', () => {
  const start = given({ players: [{ name: 'Ada', owns: holding([37, 39]) }, 'Bo'], dice: [[1, 2]] });
  const kindAt = ({ state }, seen = [], deciding = 0) => tipFor({ state, deciding }, seen)?.kind;
  const moves = [['roll'], ['roll', 'decline'], ['roll', 'buy']];
  expect([start, ...moves.map((some) => start.after(...some))].map((one) => kindAt(one))).toEqual([
    'roll',
    'purchase',
    'auction',
    'building',
  ]);
  expect([kindAt(start, ['roll']), kindAt(start, [], null)]).toEqual([undefined, undefined]);
});
