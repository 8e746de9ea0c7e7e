import { chartFor, lightingOf } from '@freehold/diagram';
import { RULE_SET_NAMES, rulesFor } from '@freehold/engine';
import { expect, test } from 'vitest';
import { openSandbox, playInSandbox, sampleCommands, situationsFor } from './sandbox.ts';

const after = (sandbox, type, dice = [4, 2]) =>
  playInSandbox(
    sandbox,
    sampleCommands(sandbox.state).find((command) => command.type === type),
    dice,
  );

test('the dice show what was picked, roll after roll', () => {
  const first = after(openSandbox('movement', {}, 'start'), 'roll', [5, 5]);
  expect(after(first, 'roll', [1, 2]).state.players[0].at).toBe(13);
});

test('six from the hotels is a debt that can be raised', () => {
  const owing = after(openSandbox('classic', {}, 'developed'), 'roll');
  expect(sampleCommands(owing.state).map(({ type }) => type)).toEqual([
    'sell',
    'mortgage',
    'offer',
    'resign',
  ]);
  expect(owing.previous.state.step).toBe(0);
});

test('in every situation, each command that the chart marks as legal has a sample that plays', () => {
  for (const rules of RULE_SET_NAMES) {
    for (const situation of situationsFor(rulesFor(rules))) {
      let sandbox = openSandbox(rules, {}, situation);
      const chart = chartFor(sandbox.state);
      for (let step = 1; step < 80 && sandbox.state.wait; step++) {
        const samples = sampleCommands(sandbox.state);
        const marked = lightingOf(chart, sandbox).legal.map((id) => id.split('.')[1]);
        expect(samples.map(({ type }) => type).sort()).toEqual(marked.sort());
        const lasting = samples.filter(({ type }) => type !== 'resign' && type !== 'propose-stop');
        sandbox = playInSandbox(sandbox, lasting[(step * 7) % lasting.length], [(step % 6) + 1, 3]);
        expect(sandbox.state.step).toBe(step);
      }
    }
  }
});
