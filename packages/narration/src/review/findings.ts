import type { Finding, Grade, MissedTrade } from '@freehold/analysis';
import type { GameState } from '@freehold/engine';
import { plural, say, t, textOf, type Phrase } from '@freehold/i18n';
import { describeTrade } from '../effects.ts';
import { money } from '../money.ts';
import { describeItems, player } from '../phrase.ts';
import { describePlay } from './plays.ts';
import { describeWhy } from './why.ts';

/** A decision's grade, or `missed` for a trade that was never offered. */
export type Verdict = Grade | 'missed';

/** What each verdict is called, and its mark: for a grade, the one that chess players know. */
export const VERDICTS: Readonly<Record<Verdict, { readonly label: string; readonly mark: string }>> = {
  blunder: { label: t`Blunder`, mark: '??' },
  mistake: { label: t`Mistake`, mark: '?' },
  inaccuracy: { label: t`Inaccuracy`, mark: '?!' },
  good: { label: t`Well played`, mark: '!' },
  missed: { label: t`Missed trade`, mark: '+' },
};

/** A finding in sentences. */
export interface FindingWords {
  readonly played: Phrase;
  /** `null` for a good decision. */
  readonly better: Phrase | null;
  readonly why: Phrase;
  /** "cost 12 points", "gained 5 points" or "worth 7 points". */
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

/** The offer that a player could have made, and why both sides had reason to want it. `state` is the game at that moment. */
export function describeMissedTrade(state: GameState, missed: MissedTrade): FindingWords {
  const { offer, gain, turns } = missed;
  const [who, rival] = [player(state, offer.from), player(state, offer.to)];
  const [given, got] = [describeItems(state, offer.give), describeItems(state, offer.get)];
  return {
    played:
      turns > 1
        ? say`${who} let a trade with ${rival} go by for ${plural(turns, '# turn', '# turns')}.`
        : say`${who} let a trade with ${rival} go by.`,
    better: say`Better: offer ${given} for ${got}.`,
    why: describeTrade(state, offer),
    effect: t`worth ${plural(Math.round(gain * 100), '# point', '# points')}`,
  };
}

/** The `why` of a finding or a missed trade, as plain text. */
export function explainPoint(state: GameState, point: Finding | MissedTrade): string {
  return textOf(('offer' in point ? describeMissedTrade(state, point) : describeFinding(state, point)).why);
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
