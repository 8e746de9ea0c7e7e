import { t } from '@freehold/i18n';
import { describeWait } from '@freehold/narration';
import { decisionOf, describeStandingBid, onlookingOf, type TableControl } from '@freehold/views';
import { wrapped } from '../../../kit/text/block.ts';
import { muted } from '../../../kit/text/line.ts';
import { drawPhrase } from '../../phrase.ts';
import { choiceFor, type PanelContent } from '../actions.tsx';
import type { Game } from '../game.ts';
import { drawAuction } from './auction.tsx';

const CONTROL_KEYS: Readonly<Record<TableControl['kind'], string[]>> = {
  watch: ['space'],
  finish: ['s'],
  resume: ['enter', 'space'],
  pause: ['space'],
  skip: ['s'],
};

/** The decision panel while nobody at this keyboard has a decision to make. */
export function othersMoveContent(game: Game, width: number): PanelContent {
  const { table, view, actor, startAgain } = game;
  const { state, paused, peopleAreOut, standingBids } = view;
  const { notice, actions, controls } = onlookingOf(view);
  const isAuction = !notice && decisionOf(state)?.details?.kind === 'auction';
  const told = [
    !isAuction && drawPhrase(notice ?? describeWait(state)),
    ...standingBids.map((bid) => drawPhrase(describeStandingBid(view, bid))),
    paused && actor !== null && state.rules.freeMoves && muted(t`Paused: build or trade now.`),
  ];

  return {
    lines: [
      ...(isAuction ? drawAuction(state, width) : []),
      ...told.flatMap((text) => (text ? wrapped(text, width) : [])),
    ],
    choices: [
      ...standingBids.slice(0, 1).map(({ seat }) => ({
        keys: ['a'],
        label: t`Stop bidding for ${state.players[seat].name}`,
        run: () => game.report(table.bidUpTo(seat, null)),
      })),
      ...actions.map((action) => choiceFor(game, action)),
      ...controls.map(({ kind, label, run }) => ({ keys: CONTROL_KEYS[kind], label, run: () => run(table) })),
      ...(peopleAreOut && startAgain ? [{ keys: ['n'], label: t`Start again`, run: startAgain }] : []),
    ],
  };
}
