import { createPosition, initialState } from '@freehold/engine';
import { randomPosition } from '@freehold/engine/testing';
import { expect, test } from 'vitest';
import {
  chartFor,
  foldableGroups,
  lineageOf,
  OVERVIEW,
  pictureOf,
  toggleGroup,
  wholeChart,
} from '../index.ts';

const chartOf = (rules, options = {}) =>
  chartFor(initialState(createPosition({ rules, options, players: [] })));
const idsIn = (picture) => picture.cards.map(({ state }) => state.id);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function faultsOf(chart, view) {
  const { cards, width, height } = pictureOf(chart, view);
  const faults = [];
  for (const card of cards) {
    const { id } = card.state;
    if (card.x + card.width > width || card.y + card.height > height) faults.push(`${id} is outside`);
    for (const other of cards.slice(0, cards.indexOf(card))) {
      const isInside = lineageOf(chart, id).includes(other.state.id);
      if (overlap(card, other) !== isInside) faults.push(`${id} is misplaced against ${other.state.id}`);
    }
    for (const { corners, key, target, x, y } of card.rows.filter(({ link }) => link === 'arrow')) {
      const to = cards.find(({ state }) => state.id === target);
      const near = (point, ...wanted) => Math.hypot(point.x - wanted[0], point.y - wanted[1]) <= 2;
      if (!near(corners[0], x + card.width, y + 10) || !near(corners.at(-1), to.x, to.y + 14))
        faults.push(`${key} is loose`);
    }
  }
  return faults;
}

test('the first view shows the phases of a turn on a laptop screen', () => {
  const picture = pictureOf(chartOf('classic'), OVERVIEW);
  const phases = ['rolling', 'doubles', 'jail', 'buying', 'building', 'trading', 'debts', 'bankruptcy'];
  expect(idsIn(picture)).toEqual(expect.arrayContaining(phases));
  expect(picture.width).toBeLessThanOrEqual(1280);
  expect(picture.height).toBeLessThanOrEqual(720);
});

test('a group opens to show its states, and folds again', () => {
  const chart = chartOf('classic');
  const opened = toggleGroup(chart, OVERVIEW, 'jail');
  expect(idsIn(pictureOf(chart, OVERVIEW))).not.toContain('staying');
  expect(idsIn(pictureOf(chart, opened))).toContain('staying');
  expect(toggleGroup(chart, opened, 'jail')).toEqual(OVERVIEW);
});

test('a rule set hides the states that it cannot reach', () => {
  const shown = (rules) => idsIn(pictureOf(chartOf(rules), OVERVIEW)).join(' ');
  expect(shown('movement')).toBe(
    'ready roll rolling doubles jail moving landing resuming passing settling stopping opening over',
  );
  expect(shown('simple')).not.toMatch(/doubles|jail|cards|auction|trading|debts/);
});

test('in every view of any rules and board, no cards overlap and each arrow joins its row to its target', () => {
  const charts = Array.from({ length: 60 }, (_, seed) => chartFor(initialState(randomPosition(seed, 12))));
  [wholeChart(), chartOf('classic'), ...charts].forEach((chart, seed) => {
    const groups = foldableGroups(chart);
    const some = groups.filter((_, place) => ((seed * 37) >> place) % 2 === 1);
    for (const view of [[], OVERVIEW, some, groups, 'detailed']) expect(faultsOf(chart, view)).toEqual([]);
  });
});
