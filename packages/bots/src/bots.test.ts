import {
  copyState,
  createPosition,
  initialState,
  playInPlace,
  seededLuck,
  startInPlace,
} from '@freehold/engine';
import { given, playChecked, randomPosition, TEST_BOARDS } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { positionValues } from './expert/expert.ts';
import { BOT_NAMES } from './names.ts';
import { REASONS } from './reason.ts';
import { chooseMove } from './registry.ts';

const OURS = ['random', 'novice', 'steady', 'expert', 'master'];
const FOUR = ['Ada', 'Bo', 'Cy', 'Di'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** Plays a game that throws at any refusal or broken invariant, and shows `look` each move before it is played. */
function watch(seed, position, nameAt, look, manners = {}) {
  return playChecked(seed, {
    position,
    choose(state) {
      const move = chooseMove(nameAt(state.wait.seat), state, { seed, ...manners });
      look(state, move);
      return move.command;
    },
  });
}

describe.each(BOT_NAMES)('%s', (name) => {
  test('plays legally on any board and options, with 2 to 8 players, and never gives anything up', () => {
    const waits = new Set();
    const faults = [];
    for (const seed of seeds(name === 'expert' ? 60 : 30)) {
      const nameAt = (seat) => (seed % 2 === 0 && seat % 2 === 1 ? 'random' : name);
      watch(seed, randomPosition(seed, 25), nameAt, ({ wait }, { command, reason }) => {
        if (nameAt(wait.seat) === name) waits.add(wait.to);
        const isGift = command.get && command.get.cash + command.get.squares.length + command.get.cards === 0;
        if (isGift || ['resign', 'propose-stop'].includes(command.type) || !REASONS.includes(reason))
          faults.push({ seed, command, reason });
      });
    }
    expect(faults).toEqual([]);
    expect([...waits]).toEqual(
      expect.arrayContaining(['roll', 'end', 'purchase', 'bid', 'debt', 'offer', 'route']),
    );
  }, 60_000);

  test('keeps or lifts a mortgage that it receives', () => {
    const lucky = given({
      players: [{ name: 'Ada', owns: [{ square: 5, level: 0, mortgaged: true }] }, 'Bo'],
    });
    const [give, get] = [[5], []].map((squares) => ({ cash: 0, squares, cards: 0 }));
    const received = lucky.after({ type: 'offer', seat: 0, to: 1, give, get }, 'accept');
    expect(received.after(chooseMove(name, received.state, { seed: 1 }).command).state.wait.to).toBe('roll');
  });

  test('votes on stopping as the table tells it to', () => {
    const { state } = given({ players: FOUR }).after('propose-stop');
    expect(chooseMove(name, state, { seed: 1 }).command.type).toBe('accept');
    expect(chooseMove(name, state, { seed: 1, agreesToStop: false }).command.type).toBe('reject');
  });

  test('makes the same moves when only the luck to come is changed', () => {
    const SAME_ROLLS = 60;
    const [one, other] = [1, 2].map((later) => {
      const state = initialState(createPosition({ players: FOUR }));
      const draw = (...question) => seededLuck(state.rolls < SAME_ROLLS ? 0 : later).draw(...question);
      const game = { state, luck: { script: {}, draw }, facts: null };
      const moves = { before: [], after: [] };
      for (startInPlace(game); state.wait && state.rolls < 2 * SAME_ROLLS;) {
        const move = chooseMove(name, state, { seed: 7 });
        moves[state.rolls < SAME_ROLLS ? 'before' : 'after'].push(move);
        playInPlace(game, move.command);
      }
      return moves;
    });
    expect(one.before).toEqual(other.before);
    expect(one.after).not.toEqual(other.after);
  });

  test('goes by the table alone: not by who plays the seats, the order of unseen cards, or any memory', () => {
    const seen = [];
    const position = createPosition({ players: FOUR, options: { maxRounds: 20 } });
    watch(
      3,
      position,
      () => name,
      (state, move) => seen.push([copyState(state), move]),
    );
    for (const [state, move] of seen.reverse()) {
      for (const player of state.players) player.bot = 'dealer';
      for (const deck of Object.values(state.decks)) deck.unseen.reverse();
      const before = JSON.stringify({ ...state, board: null, layout: null });
      expect(chooseMove(name, state, { seed: 3 })).toEqual(move);
      expect(JSON.stringify({ ...state, board: null, layout: null })).toBe(before);
    }
  });
});

describe.each(OURS)('the manners of %s', (name) => {
  const position = createPosition({ players: FOUR, options: { maxRounds: 150, dealtDeeds: 3 } });
  const goods = ({ squares, cards }) => [[...squares].sort(), cards];

  /** Every offer and counter in some games against Ada, a `thrifty`, who turns nearly all of them down. */
  function offers(manners) {
    const made = [];
    for (const seed of seeds(4)) {
      const look = (state, { command }) => {
        const to = command.to ?? state.agenda.at(-1)?.from;
        if (command.give && command.seat !== 0)
          made.push({ ...command, to, seed, round: state.round, deedMoves: state.deedMoves });
      };
      watch(seed, position, (seat) => (seat === 0 ? 'thrifty' : name), look, manners);
    }
    return made;
  }

  test('a player gets one unasked offer a round at most, and a rejected one returns only on better terms', () => {
    const toAda = offers().filter(({ type, to }) => type === 'offer' && to === 0);
    expect(toAda.length).toBeGreaterThan(3);
    expect(new Set(toAda.map(({ seed, round }) => `${seed} ${round}`)).size).toBe(toAda.length);
    const lastPaid = new Map();
    for (const { seed, seat, deedMoves, give, get } of toAda) {
      const key = JSON.stringify([seed, seat, deedMoves, goods(give), goods(get)]);
      expect(give.cash - get.cash).toBeGreaterThan(lastPaid.get(key) ?? -Infinity);
      lastPaid.set(key, give.cash - get.cash);
    }
  }, 60_000);

  test('a player who has muted offers gets none, while the others still do', () => {
    const unasked = offers({ muted: [0] }).filter(({ type }) => type === 'offer');
    expect(unasked.filter(({ to }) => to === 0)).toEqual([]);
    expect(unasked.length).toBeGreaterThan(0);
  }, 60_000);

  test('a stand-in makes no offers, and turns down even a gift', () => {
    const made = [];
    watch(
      1,
      position,
      () => name,
      (_, { command }) => made.push(command.type),
      { trading: false },
    );
    expect(made).not.toContain('offer');
    const [give, get] = [500, 0].map((cash) => ({ cash, squares: [], cards: 0 }));
    const { state } = given({ players: FOUR }).after({ type: 'offer', seat: 0, to: 1, give, get });
    expect(chooseMove(name, state, { seed: 1, trading: false })).toMatchObject({
      command: { type: 'reject' },
      reason: 'not-trading',
    });
  });
});

test('the position values are chances, on any board', () => {
  const faults = [];
  for (const seed of seeds(30)) {
    const position = randomPosition(seed, 15);
    if (position.rules === 'movement') continue;
    watch(
      seed,
      position,
      () => 'steady',
      (state) => {
        const values = positionValues(state);
        const total = values.reduce((sum, value) => sum + value, 0);
        const fits = values.every((value, seat) => value > 0 !== state.players[seat].bankrupt);
        if (!fits || !(Math.abs(total - 1) < 1e-9)) faults.push({ seed, step: state.step, values });
      },
    );
  }
  expect(faults).toEqual([]);
});

test.each(OURS)('%s plays a board on which nothing costs or earns anything', (name) => {
  const [board] = TEST_BOARDS;
  const squares = board.squares.map((square) =>
    square.kind === 'street'
      ? { ...square, price: 0, houseCost: 0, rents: square.rents.map(() => 0) }
      : square,
  );
  const position = createPosition({
    board: { ...board, squares },
    players: FOUR,
    options: { maxRounds: 40, salary: 0 },
  });
  const { entries } = watch(
    1,
    position,
    () => name,
    () => {},
  );
  expect(entries.at(-1).facts.map(({ type }) => type)).toContain('game-ended');
});
