import { given } from '@freehold/engine/testing';
import { textOf } from '@freehold/narration';
import { expect, test } from 'vitest';
import { latestLines } from '../index.ts';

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

test('a quick auction leaves out the bids among computer players', () => {
  expect(bidsTold()).toEqual([]);
  expect(bidsTold(handOver(1, null), handOver(1, 'expert'))).toEqual([]);
});

test("a person who has taken over a computer player's seat sees their own bid, and the bid that they must beat", () => {
  expect(bidsTold(handOver(1, null))).toEqual(['Bo bids $10.']);
  expect(bidsTold(handOver(2, null))).toEqual(['Bo bids $10.']);
});
