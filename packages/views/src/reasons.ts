import { chancesAfter, winningChances } from '@freehold/analysis';
import { isStep, type Command, type GameState, type Step } from '@freehold/engine';
import { say, sentences, t, textOf, type Phrase } from '@freehold/i18n';
import { describeReason, formatChance, player, tradeIn } from '@freehold/narration';
import type { ExplainedMove, Table, TableView } from '@freehold/table';

const STEPS_SEARCHED = 300;
/** The least difference in a chance that is worth telling. */
const TELLING = 0.02;

/** The computer players' latest choices, oldest first. Rolling and ending a turn are no choices. */
export function latestComputerMoves({ record, state }: TableView): Step[] {
  return record.entries
    .slice(-STEPS_SEARCHED)
    .filter(isStep)
    .filter(
      ({ command: { seat, type } }) => state.players[seat].bot !== null && type !== 'roll' && type !== 'end',
    );
}

/** Why a computer player made a step, in a few sentences. */
export async function explainStep(table: Table, step: number): Promise<string> {
  const move = await table.reasonFor(step).catch(() => null);
  return move ? textOf(explainMove(move)) : t`No reason can be given for this move.`;
}

/** The reason for a move, and then what a trade or a purchase does to the chances of winning. */
export function explainMove(move: ExplainedMove): Phrase {
  const { state, command, reason } = move;
  const isWeighed = !['by-habit', 'not-trading'].includes(reason);
  const chances = isWeighed && (chancesByTrade(state, command) ?? chancesByPurchase(state, command));
  return sentences(describeReason(state, move), chances);
}

function chancesByTrade(state: GameState, command: Command): Phrase | null {
  const trade = tradeIn(state, command);
  if (!trade) return null;
  const { from, to } = trade;
  const after = chancesAfter(
    state,
    'give' in command ? [command, { type: 'accept', seat: to }] : [{ type: 'accept', seat: from }],
  );
  if (!after) return null;
  const before = winningChances(state);
  const [mine, theirs] = [from, to].map((seat) => {
    const [was, is] = [formatChance(before[seat]), formatChance(after[seat])];
    return was === is ? say`stay at ${was}` : say`go from ${was} to ${is}`;
  });
  return say`With the trade, ${player(state, from)}'s chance of winning would ${mine}, and ${player(state, to)}'s would ${theirs}.`;
}

/** Most purchases move the chances by less than they can be judged to, and then they are left out. */
function chancesByPurchase(state: GameState, { type, seat }: Command): Phrase | null {
  if (type !== 'buy' && type !== 'decline') return null;
  const [bought, declined] = (['buy', 'decline'] as const).map(
    (choice) => chancesAfter(state, [{ type: choice, seat }])?.[seat],
  );
  if (bought === undefined || declined === undefined || Math.abs(bought - declined) < TELLING) return null;
  return say`${player(state, seat)}'s chance of winning is ${formatChance(bought)} by buying, and ${formatChance(declined)} by declining.`;
}
