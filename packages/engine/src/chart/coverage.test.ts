import { expect, test } from 'vitest';
import { COMMAND_TYPES } from '../commands.ts';
import { WAIT_NAMES } from '../facts.ts';
import { playChecked } from '../testing/index.ts';
import { CHART } from './chart.ts';
import { isOpenToAll } from './legal.ts';
import { nodesIn, transitionsOf } from './nodes.ts';
import { actions, checks, conditions } from './vocabulary.ts';

const NODES = nodesIn(CHART).map(({ node }) => node);
const TRANSITIONS = NODES.flatMap(transitionsOf);
const label = ({ source, event, guard, target }) => `${source} --${event ?? ''}[${guard ?? ''}]--> ${target}`;

test('every transition of the chart is taken by some game, with every invariant holding', () => {
  const untaken = new Set(TRANSITIONS.map(label));
  expect(untaken.size).toBe(TRANSITIONS.length);
  for (let seed = 0; seed < 2000 && untaken.size > 0; seed++) {
    playChecked(seed, { observer: (transition) => untaken.delete(label(transition)) });
  }
  expect([...untaken]).toEqual([]);
});

test('the chart uses every guard and action that the rules offer it', () => {
  const used = [
    ...TRANSITIONS.flatMap(({ guard, actions }) => [guard, ...actions]),
    ...NODES.flatMap(({ entry }) => entry),
  ];
  expect(
    Object.keys({ ...checks, ...conditions, ...actions }).filter((name) => !used.includes(name)),
  ).toEqual([]);
});

test('the chart has a state for every wait, and takes every command somewhere', () => {
  expect(new Set(NODES.flatMap(({ id, tags }) => (tags === id ? id : [])))).toEqual(new Set(WAIT_NAMES));
  expect(new Set(TRANSITIONS.flatMap(({ event }) => event ?? []))).toEqual(new Set(COMMAND_TYPES));
});

test('free moves are open to all before a roll and before the end of a turn', () => {
  expect(WAIT_NAMES.filter((to) => isOpenToAll({ to, seat: 0 }))).toEqual(['roll', 'end']);
});

test('a transition from a state to itself enters it again, as it does in the fast driver', () => {
  const loops = NODES.flatMap(({ id, on = {} }) =>
    Object.values(on).filter(({ target }) => target === `#${id}`),
  );
  expect(new Set(loops.map(({ reenter }) => reenter))).toEqual(new Set([true]));
});

test('every state says what it means', () => {
  expect(NODES.filter(({ description }) => !description?.endsWith('.')).map(({ id }) => id)).toEqual([]);
});
