import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { luckOf } from '../record/verify.ts';
import { createPosition } from '../setup/position.ts';
import { copyState } from '../state/state.ts';
import { anyCommand, chanceFrom } from '../testing/index.ts';
import { playInPlace, refusalOf } from './fast-driver.ts';
import { machine } from './machine.ts';
import { startRecord } from '../record/start.ts';
import { foldRecord } from '../record/fold.ts';

const position = createPosition({ players: ['Ada', 'Bo', 'Cy'], options: { maxRounds: 6, dealtDeeds: 3 } });

test.each([1, 2, 3])(
  'an actor with seed %i plays the game of the fast driver, and emits its facts',
  (seed) => {
    const record = startRecord(position, { seed });
    const game = { state: foldRecord(record), luck: luckOf(record), facts: [...record.header.opening] };
    const actor = createActor(machine, { input: { position, seed } });
    const emitted = [];
    actor.on('*', (fact) => emitted.push(fact));
    actor.start();

    const chance = chanceFrom(seed);
    const kept = [];
    while (game.state.wait) {
      const snapshot = actor.getSnapshot();
      const command = anyCommand(game.state, chance);
      if (command.type === 'resign' || command.type === 'propose-stop') continue;
      expect(snapshot.hasTag(game.state.wait.to)).toBe(true);
      expect(snapshot.can(command), JSON.stringify(command)).toBe(refusalOf(game.state, command) === null);
      if (snapshot.can(command)) kept.push([snapshot, copyState(game.state)]);
      actor.send(command);
      playInPlace(game, command);
    }

    expect(kept.length).toBeGreaterThan(20);
    for (const [snapshot, state] of kept) expect(snapshot.context.state).toEqual(state);
    expect(emitted).toEqual(game.facts);
    expect(actor.getSnapshot()).toMatchObject({
      status: 'done',
      value: 'over',
      context: { state: game.state },
    });
  },
);

test('a snapshot that was stored as JSON plays on with the same dice', () => {
  const actor = createActor(machine, { input: { position, seed: 7 } }).start();
  expect(actor.getSnapshot().matches({ turn: { ready: 'roll' } })).toBe(true);
  const snapshot = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
  const resumed = createActor(machine, { snapshot }).start();
  const roll = { type: 'roll', seat: snapshot.context.state.wait.seat };
  for (const one of [actor, resumed]) one.send(roll);
  expect(resumed.getSnapshot().context.state).toMatchObject({
    step: 1,
    players: actor.getSnapshot().context.state.players,
  });
});

test('an actor with no input says what it needs', () => {
  expect(createActor(machine).getSnapshot().error.message).toContain('{ position, seed }');
});
