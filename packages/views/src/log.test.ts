import { NO_ITEMS } from '@freehold/engine';
import { given } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { latestLines } from '@freehold/narration';
import { expect, test } from 'vitest';
import { highlightsOf } from './highlights.ts';
import { answerToOffer } from './onlooking.ts';

/** The bids in the log of a quick auction among Ada, Bo and Cy, who are computer players unless a note says otherwise. */
function bidsTold(...notes) {
  const players = ['Ada', 'Bo', 'Cy'].map((name) => ({ name, bot: 'steady' }));
  const { record } = given({ players, dice: [[1, 2]] }).after('roll', 'decline', {
    type: 'bid',
    seat: 1,
    amount: 10,
  });
  return latestLines({ ...record, entries: [...notes, ...record.entries] }, 20, { quickAuctions: true })
    .filter(({ fact }) => fact?.type === 'bid-placed')
    .map(({ phrase }) => textOf(phrase));
}

const handOver = (seat, bot) => ({ note: 'seat-changed', seat, bot });

const told = ({ record }) => latestLines(record, 20, { quickAuctions: true });
const bid = (seat, amount) => ({ type: 'bid', seat, amount });
const againstComputers = given({
  players: ['Ada', { name: 'Bo', bot: 'steady' }, { name: 'Cy', bot: 'steady' }],
  dice: [[1, 2]],
}).after('roll', 'decline', bid(1, 5), bid(2, 6));

test('a person who is still bidding is told of every bid and pass', () => {
  const lines = told(againstComputers.after(bid(0, 91), bid(1, 101), 'pass', bid(0, 111), 'pass'));
  expect(lines.slice(-6).map(({ phrase }) => textOf(phrase))).toEqual([
    'Ada bids $91.',
    'Bo bids $101.',
    'Cy passes.',
    'Ada bids $111.',
    'Bo passes.',
    'Ada wins Baltic Avenue at auction for $111.',
  ]);
});

test('the result of a quick auction has no hidden move to explain', () => {
  const [pass, result] = told(againstComputers.after('pass', bid(1, 50), 'pass')).slice(-2);
  expect([textOf(pass.phrase), textOf(result.phrase), result.command]).toEqual([
    'Ada passes.',
    'Bo wins Baltic Avenue at auction for $50.',
    undefined,
  ]);
});

test('the answer to an offer stays until its maker does something more', () => {
  const offer = { type: 'offer', seat: 0, to: 1, give: NO_ITEMS, get: { ...NO_ITEMS, cash: 5 } };
  const refused = given({ players: ['Ada', 'Bo'], dice: [[4, 6]] }).after('roll', offer, 'reject', 'end');
  expect(textOf(answerToOffer({ ...refused, seats: [0] }))).toBe('Bo rejects the offer from Ada.');
  expect(answerToOffer({ ...refused.after({ type: 'propose-stop', seat: 0 }), seats: [0] })).toBeNull();
});

test('the highlights name every player of a tie', () => {
  const players = ['Ada', 'Bo'].map((name) => ({ name, at: 27 }));
  const { record, state } = given({
    players,
    dice: [
      [1, 2],
      [1, 2],
    ],
  }).after('roll', 'roll');
  const { value } = highlightsOf(record, state).find(({ label }) => label === 'Most jailed');
  expect(textOf(value)).toBe('Ada and Bo, 1 time each');
});

test('a quick auction leaves out the bids among computer players', () => {
  expect(bidsTold()).toEqual([]);
  expect(bidsTold(handOver(1, null), handOver(1, 'expert'))).toEqual([]);
});

test("a person who has taken over a computer player's seat sees their own bid, and the bid that they must beat", () => {
  expect(bidsTold(handOver(1, null))).toEqual(['Bo bids $10.']);
  expect(bidsTold(handOver(2, null))).toEqual(['Bo bids $10.']);
});
