import type { Review } from '@freehold/analysis';
import { t } from '@freehold/i18n';
import {
  ACCURACY_HELP,
  describeAccuracy,
  describeAssumption,
  describeRolls,
  describeSwing,
  player,
  ROLL_HEADINGS,
  VERDICTS,
} from '@freehold/narration';
import type { Replay } from '@freehold/replay';
import { decisionsView, turningPointsView, type Subject, type ToldFinding } from '@freehold/views/review';
import { joined, line, muted, strong, styled, type Text } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../phrase.ts';

/** One thing that a review says, in paragraphs that are still to be wrapped. */
export interface Passage {
  /** The heading of the section that it opens. */
  readonly heading?: Text;
  readonly paragraphs: readonly Text[];
  /** The step to look at. */
  readonly step?: number;
  readonly told?: ToldFinding;
}

const VERDICT_STYLES = {
  blunder: STYLES.bad,
  mistake: STYLES.bad,
  inaccuracy: STYLES.accent,
  good: STYLES.good,
  missed: STYLES.accent,
};

/** A review as text, from the subject's costliest decisions on. Parts that are not ready are left out. */
export function passagesOf(replay: Replay, review: Review, subject: Subject): Passage[] {
  const { costliest, missed, praised, others, nothing } = decisionsView(replay, review, subject.seats);
  const points = turningPointsView(replay, review).map(({ step, round, phrase }) => ({
    paragraphs: [line(muted(t`Round ${round}, step ${step}:`), ' ', drawPhrase(phrase))],
    step,
  }));
  return [
    ...section(
      line(t`Costliest decisions`, muted(` · ${subject.label}`)),
      costliest.length > 0 ? costliest.map(passageOf) : [{ paragraphs: [muted(nothing)] }],
    ),
    ...section(t`Missed trades`, missed.map(passageOf)),
    ...section(t`Accuracy`, accuracyOf(replay, review)),
    ...section(t`Well played`, praised.map(passageOf)),
    ...section(t`Turning points`, points),
    ...section(t`Luck and decisions`, luckOf(replay, review)),
    ...section(t`Other costly decisions`, others.map(passageOf)),
    { paragraphs: [muted(describeAssumption(review.misfit))] },
  ];
}

function section(heading: Text, passages: readonly Passage[]): Passage[] {
  return passages.map((passage, place) => (place === 0 ? { ...passage, heading: strong(heading) } : passage));
}

function passageOf(told: ToldFinding): Passage {
  const { verdict, step, round, from, played, better, why, effect } = told;
  const { label, mark } = VERDICTS[verdict];
  const title = styled(`${mark} ${label}, ${effect}`, { ...VERDICT_STYLES[verdict], bold: true });
  return {
    paragraphs: [
      line(title, muted(line(' · ', t`round ${round}, step ${step}`))),
      drawPhrase(played),
      joined([better && drawPhrase(better), drawPhrase(why)], ' '),
    ],
    step: from,
    told,
  };
}

function accuracyOf({ record }: Replay, { accuracies }: Review): Passage[] {
  const rows = accuracies.map((accuracy, seat) => {
    const { figure, basis } = describeAccuracy(accuracy);
    const name = drawPhrase(player(record.header.position, seat));
    return line(strong(figure.padStart(3)), ' ', name, muted(` · ${basis}`));
  });
  return rows.length > 0 ? [{ paragraphs: [...rows, muted(ACCURACY_HELP)] }] : [];
}

function luckOf({ record }: Replay, { swings, rolls, chances }: Review): Passage[] {
  const cast = record.header.position;
  return swings.map((swing, seat) => {
    const figures = rolls[seat] ? describeRolls(cast, rolls[seat]) : [];
    const against = figures.map(
      ({ actual, expected }, place) => t`${ROLL_HEADINGS[place]} ${actual} (expected ${expected}).`,
    );
    const ends = [chances[0][seat], chances[chances.length - 1][seat]] as const;
    return { paragraphs: [drawPhrase(describeSwing(cast, seat, ends, swing)), muted(against.join(' '))] };
  });
}
