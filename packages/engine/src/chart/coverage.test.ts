import { expect, test } from 'vitest';
import { playChecked } from '../testing/index.ts';
import { machine } from './machine.ts';
import { actions, checks, conditions } from './vocabulary.ts';

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
const NODES = nodesOf(machine.root);
const TRANSITIONS = NODES.flatMap((node) => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
]);
const label = ({ source, event, guard, target }) => `${source} --${event ?? ''}[${guard ?? ''}]--> ${target}`;

test('every transition of the chart is taken by some game, with every invariant holding', () => {
  const untaken = new Set(
    TRANSITIONS.map(({ source, eventType, guard, target }) =>
      label({ source: source.id, event: eventType, guard, target: target[0].id }),
    ),
  );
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

test('every state says what it means', () => {
  expect(NODES.filter(({ description }) => !description?.endsWith('.')).map(({ id }) => id)).toEqual([]);
});
