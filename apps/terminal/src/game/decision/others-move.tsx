import { pending } from '@freehold/engine';
import { describeWait } from '@freehold/narration';
import { describeStandingBid, panelActionsOf } from '@freehold/table';
import { wrapped } from '../../text/block.ts';
import { muted } from '../../text/line.ts';
import { choiceFor, type Choice } from '../actions.tsx';
import type { Game } from '../game.ts';
import { drawPhrase } from '../phrase.ts';
import { drawAuction } from './auction.tsx';
import type { PanelContent } from './panel-content.ts';

/** The decision panel while nobody at this keyboard has a decision to make. */
export function othersMoveContent(game: Game, width: number): PanelContent {
  const { table, view, actor, startAgain } = game;
  const { state, features, paused, peopleAreOut, standingBids, trouble } = view;
  const resume = (label: string): Choice => ({ keys: ['enter', 'space'], label, run: () => table.resume() });
  const skip = (label: string): Choice => ({ keys: ['s'], label, run: () => table.skipAhead() });

  if (peopleAreOut) {
    const lines = wrapped('The last person is out, and the computer players have yet to finish.', width);
    return {
      lines,
      choices: [
        { ...resume('Watch'), keys: ['space'] },
        skip('Skip to the result'),
        ...(startAgain ? [{ keys: ['n'], label: 'Start again', run: startAgain }] : []),
      ],
    };
  }
  const isEnding = state.wait?.to === 'end' && view.seats.includes(state.wait.seat) && !trouble;
  const lines = pending(state, 'auction')
    ? drawAuction(state, width)
    : wrapped(isEnding ? 'Nothing to build, so the turn ends.' : drawPhrase(describeWait(state)), width);
  if (state.result) return { lines, choices: [] };
  if (features.pause && (paused || (trouble && features.skip))) {
    const invitation =
      actor !== null && state.rules.freeMoves ? wrapped(muted('Paused: build or trade now.'), width) : [];
    return { lines: [...lines, ...invitation], choices: [resume('Resume')] };
  }

  const cancels = standingBids.map(({ seat }): Choice => ({
    keys: ['a'],
    label: `Stop bidding for ${state.players[seat].name}`,
    run: () => game.report(table.bidUpTo(seat, null)),
  }));
  const withdrawals = (actor === null ? [] : panelActionsOf(state, actor))
    .filter(({ command }) => command.type === 'withdraw')
    .map((action) => choiceFor(game, action));
  const pacing = [
    ...(features.pause ? [{ keys: ['space'], label: 'Pause', run: () => table.pause() }] : []),
    ...(features.skip ? [skip('Skip ahead')] : []),
  ];
  const bidding = standingBids.flatMap((bid) => wrapped(drawPhrase(describeStandingBid(view, bid)), width));
  return { lines: [...lines, ...bidding], choices: [...cancels.slice(0, 1), ...withdrawals, ...pacing] };
}
