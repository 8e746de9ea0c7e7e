import { GROUP_TOLERANCE, type GroupTrial, type Trial } from '@freehold/analysis';
import { layoutOf, type Board, type GroupLayout } from '@freehold/engine';
import { counted, formatNumber, list, plural, t, textOf } from '@freehold/i18n';
import { describeShare, nameOf } from '@freehold/narration';

/** A board on which more than this share of games do not end needs changing. */
const MOST_ENDLESS = 0.1;

/** With fewer games than these, a holder's share of wins would be mostly luck. */
const FEWEST_HELD = 20;

const VERDICTS = { strong: t`Too strong`, weak: t`Too weak`, fair: t`Fair` };

/** One group in the report of a trial. */
export interface GroupRow {
  readonly group: GroupLayout;
  readonly verdict: GroupTrial['verdict'];
  readonly label: string;
  readonly payback: string;
  /** How its holders fared in the games. */
  readonly fortunes: string;
  /** How fast it pays back, as a share of how fast the best does. */
  readonly strength: number;
}

/** What a trial says of a board. */
export interface TrialReport {
  readonly headline: string;
  readonly length: string;
  /** What to do about games that do not end, if too many do not. */
  readonly warning: string | null;
  readonly balance: string;
  readonly measure: string;
  /** The strongest first. */
  readonly groups: readonly GroupRow[];
}

/** A trial of a board in words. */
export function reportOf(board: Board, trial: Trial): TrialReport {
  const best = Math.min(...trial.groups.map(({ payback }) => payback));
  const groups = layoutOf(board).groups.map((group, place): GroupRow => {
    const { verdict, payback } = trial.groups[place];
    const earns = payback < Infinity;
    return {
      group,
      verdict,
      label: VERDICTS[verdict],
      payback: earns ? counted(Math.max(1, Math.round(payback)), '# round', '# rounds') : t`never`,
      fortunes: fortunesOf(trial.groups[place], trial.games),
      strength: earns ? (payback > 0 ? best / payback : 1) : 0,
    };
  });
  return {
    ...lengthOf(board, trial),
    balance: balanceOf(groups),
    measure: t`The measure is how many rounds a whole group takes to earn back its deeds and buildings, built as pays best, by the odds of landing there. Too strong or too weak means ${formatNumber(GROUP_TOLERANCE, 1)} times as fast or as slow as the middle group.`,
    groups: groups.sort((a, b) => b.strength - a.strength),
  };
}

function lengthOf(board: Board, trial: Trial): Pick<TrialReport, 'headline' | 'length' | 'warning'> {
  const { games, stopped, medianRounds, roundLimit, players } = trial;
  const played = t`${players} computer players played ${plural(games, '# game', '# games')}.`;
  const isOwnLimit = roundLimit === board.options?.maxRounds;
  const unended = isOwnLimit
    ? t`${stopped} of them ran to the board’s limit of ${plural(roundLimit, '# round', '# rounds')}.`
    : t`${stopped} of them had not ended after ${roundLimit} rounds, and were stopped.`;
  const length = stopped > 0 ? `${played} ${unended}` : `${played} ${t`Every one of them ended.`}`;
  const warning =
    !isOwnLimit && stopped > games * MOST_ENDLESS
      ? t`Too many games never end. Raise the rents, lower the salary, or give the board a round limit.`
      : null;
  if (medianRounds !== null && stopped < games / 2) {
    const headline = t`A game lasts about ${plural(medianRounds, '# round', '# rounds')}`;
    return { headline, length, warning };
  }
  const headline = isOwnLimit ? t`Most games run to the round limit` : t`Most games never end`;
  return { headline, length, warning };
}

function fortunesOf({ held, won }: GroupTrial, games: number): string {
  if (held === 0) return t`Nobody held all of it.`;
  if (held < FEWEST_HELD) return t`Whole in only ${plural(held, '# game', '# games')}.`;
  return t`Whole in ${describeShare(held / games, 0)} of games, and won ${describeShare(won / held, 0)} of those.`;
}

function balanceOf(rows: readonly GroupRow[]): string {
  if (rows.length === 0) return t`Nothing is for sale on this board.`;
  const [strong, weak] = ['strong', 'weak'].map((verdict) =>
    textOf(list(rows.filter((row) => row.verdict === verdict).map(({ group }) => nameOf(group)))),
  );
  const told = [strong && t`Too strong: ${strong}.`, weak && t`Too weak: ${weak}.`].filter(Boolean);
  return told.join(' ') || t`No group is too strong or too weak.`;
}
