import { layoutOf } from '@freehold/engine';
import { percent } from '@freehold/i18n';
import { jailName } from '@freehold/narration';
import { landingOdds, type OddsQuestion, type Setting } from '@freehold/odds';
import {
  clipped,
  inColumns,
  line,
  muted,
  strong,
  STYLES,
  widthOf,
  wrapped,
  type Style,
  type Text,
  bar,
} from '@freehold/terminal/text';
import type { Page } from '../report/print-report.ts';

/** The most cells that a square's or a group's name takes. */
export const LONGEST_NAME = 24;

const STAYS = {
  short: (jail: string) => `paying to leave ${jail} at once`,
  long: (jail: string) => `staying in ${jail} as long as allowed`,
};

interface Row {
  readonly index: string;
  readonly name: string;
  readonly odds: number;
  readonly style: Style;
}

/** Each square's odds in board order, with a bar in its group's colour. */
export function drawLandings(setting: Setting, question: Required<OddsQuestion>, page: Page): Text[] {
  const { groups, groupOf, jail } = layoutOf(setting.board);
  const { squares, inJail } = landingOdds(setting, question);
  const rows = setting.board.squares.flatMap(({ name }, square): Row[] => {
    const style = groupOf[square] < 0 ? STYLES.muted : { color: groups[groupOf[square]].color };
    const row = { index: String(square), name, odds: squares[square], style };
    if (square !== jail) return [row];
    return [
      { ...row, name: 'Just visiting' },
      { index: '', name: `In ${jailName(setting)}`, odds: inJail, style },
    ];
  });
  const labels = inColumns(
    rows.map(({ index, name, odds }) => [muted(index), clipped(name, LONGEST_NAME), percent(odds, 2)]),
    ['right', 'left'],
  );
  const highest = Math.max(inJail, ...squares);
  const room = page.width - widthOf(labels[0]) - 3;
  const heading = line(
    strong(`Where a ${question.per} ends`),
    jail !== null && muted(`, ${STAYS[question.jail](jailName(setting))}`),
  );
  return [
    ...wrapped(heading, page.width),
    ...rows.map(({ odds, style }, at) =>
      line(labels[at], '  ', bar(odds / highest, room, style, page.display)),
    ),
  ];
}
