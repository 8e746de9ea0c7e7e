import type { Finding, Grade } from '@freehold/analysis';
import type { GameState } from '@freehold/engine';
import { countOf, money, player, say, type Phrase } from '../phrase.ts';
import { describePlay } from './plays.ts';
import { describeWhy } from './why.ts';

/** What each grade is called, and the mark that chess players know it by. */
export const GRADES: Readonly<Record<Grade, { readonly label: string; readonly mark: string }>> = {
  blunder: { label: 'Blunder', mark: '??' },
  mistake: { label: 'Mistake', mark: '?' },
  inaccuracy: { label: 'Inaccuracy', mark: '?!' },
  good: { label: 'Well played', mark: '!' },
};

/** A finding in sentences. */
export interface FindingWords {
  readonly played: Phrase;
  /** `null` for a good decision. */
  readonly better: Phrase | null;
  readonly why: Phrase;
  /** "cost 12 points" or "gained 5 points". */
  readonly effect: string;
}

/** What was played, what was better and why. `state` is the game just before the decision. */
export function describeFinding(state: GameState, finding: Finding): FindingWords {
  const { seat, played, alternative, loss, idleTurns } = finding;
  const isGood = loss < 0;
  const [better, worse] = isGood ? [played, alternative] : [alternative, played];
  const spell = idleTurns > 1 ? ` for ${idleTurns} turns` : '';
  const idle =
    idleTurns > 0
      ? say`${spell}, ${spell && 'starting '}with ${money(state, state.players[seat].cash)} in hand`
      : '';
  return {
    played: say`${player(state, seat)} ${describePlay(state, played, 'past')}${idle}.`,
    better: isGood ? null : say`Better: ${describeBetter(state, finding)}.`,
    why: describeWhy({ state, seat, better, worse }),
    effect: `${isGood ? 'gained' : 'cost'} ${countOf(Math.round(Math.abs(loss) * 100), 'point')}`,
  };
}

function describeBetter(state: GameState, { kind, played, alternative }: Finding): Phrase {
  const only = alternative.length > 1 ? 'more' : (alternative.at(0)?.type ?? 'end');
  if (only === 'end' && kind === 'trade') return say`make no such offer`;
  if (only === 'end') return played[0].type === 'build' ? say`keep the cash` : say`leave things as they were`;
  if (only === 'reject' || only === 'accept') return say`${only} the offer`;
  if (only === 'pass' || only === 'decline') return say`${only}`;
  return only === 'buy' ? say`buy it` : describePlay(state, alternative, 'plain');
}
