import type { Finding, Grade } from '@freehold/analysis';
import type { GameState } from '@freehold/engine';
import { plural, say, t, type Phrase } from '@freehold/i18n';
import { money } from '../money.ts';
import { player } from '../phrase.ts';
import { describePlay } from './plays.ts';
import { describeWhy } from './why.ts';

/** What each grade is called, and the mark that chess players know it by. */
export const GRADES: Readonly<Record<Grade, { readonly label: string; readonly mark: string }>> = {
  blunder: { label: t`Blunder`, mark: '??' },
  mistake: { label: t`Mistake`, mark: '?' },
  inaccuracy: { label: t`Inaccuracy`, mark: '?!' },
  good: { label: t`Well played`, mark: '!' },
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
  const [who, play] = [player(state, seat), describePlay(state, played, 'past')];
  const cash = money(state, state.players[seat].cash);
  const points = Math.round(Math.abs(loss) * 100);
  return {
    played:
      idleTurns > 1
        ? say`${who} ${play} for ${plural(idleTurns, '# turn', '# turns')}, starting with ${cash} in hand.`
        : idleTurns > 0
          ? say`${who} ${play}, with ${cash} in hand.`
          : say`${who} ${play}.`,
    better: isGood ? null : say`Better: ${describeBetter(state, finding)}.`,
    why: describeWhy({ state, seat, better, worse }),
    effect: isGood
      ? t`gained ${plural(points, '# point', '# points')}`
      : t`cost ${plural(points, '# point', '# points')}`,
  };
}

function describeBetter(state: GameState, { kind, played, alternative }: Finding): Phrase {
  const only = alternative.length > 1 ? 'more' : (alternative.at(0)?.type ?? 'end');
  if (only === 'end' && kind === 'trade') return say`make no such offer`;
  if (only === 'end') return played[0].type === 'build' ? say`keep the cash` : say`leave things as they were`;
  if (only === 'reject' || only === 'accept')
    return only === 'accept' ? say`accept the offer` : say`reject the offer`;
  if (only === 'pass' || only === 'decline') return only === 'pass' ? say`pass` : say`decline`;
  return only === 'buy' ? say`buy it` : describePlay(state, alternative, 'plain');
}
