import { BOARDS } from '@freehold/engine';
import { given, holding } from '@freehold/engine/testing';
import { exactShortMoney } from '@freehold/narration';
import { expect, test } from 'vitest';
import { auctionView } from './auction.ts';
import { deedView, groupsHeldBy, mayManage } from './property.ts';

const quickBids = ({ state }) =>
  auctionView(state, state.wait.seat).raises.map(({ command }) => exactShortMoney(state, command.amount));

test('quick bids in millions are round, also after a bid that is not', () => {
  const auction = given({ board: BOARDS.millions, players: ['Ada', 'Bo'], dice: [[1, 2]] }).after(
    'roll',
    'decline',
  );
  expect(quickBids(auction)).toEqual(['$10K', '$100K', '$500K', '$1M']);
  expect(quickBids(auction.after('bid 1234567'))).toEqual(['$1.24M', '$1.33M', '$1.73M', '$2.23M']);
  expect(quickBids(auction.after('bid 12000000'))[0]).toBe('$12,010,000');
});

test('on a board of tiny prices, quick bids go up in ones', () => {
  const options = { auctions: true };
  const start = given({ board: BOARDS.playground, options, players: ['Ada', 'Bo'], dice: [[1]] });
  expect(quickBids(start.after('roll', 'decline', 'bid 2'))).toEqual(['3 ★', '4 ★']);
});

test.each([
  [false, []],
  [true, ['mortgage']],
])('a street with one rent is held, but never built on (mortgages: %s)', (mortgages, actions) => {
  const players = [{ name: 'Ada', owns: holding([1, 2]) }, 'Bo'];
  const { state } = given({ board: BOARDS.playground, options: { mortgages }, players });
  expect(groupsHeldBy(state, 0)).toMatchObject([{ whole: true, buildable: false, squares: [1, 2] }]);
  expect(deedView(state, 1).actions.map(({ command }) => command.type)).toEqual(actions);
  expect(mayManage(state, 0)).toBe(mortgages);
});
