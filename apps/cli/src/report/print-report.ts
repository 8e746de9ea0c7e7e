import type { Position } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeBoardName, describeHouseRules, RULE_SET_CAPTIONS } from '@freehold/narration';
import { displayOf, encodeLine, inAscii, line, unstyled } from '@freehold/terminal/text';
import type { Display, Line, Text } from '@freehold/terminal/text';

/** Where a report is printed. */
export interface Page {
  readonly width: number;
  readonly display: Display;
}

const WIDTHS = { least: 60, usual: 80, most: 100 };

/** Prints a report: in colour on a terminal, and as bare text anywhere else. */
export function printReport(draw: (page: Page) => readonly Text[]): void {
  const { isTTY, columns } = process.stdout;
  const display = displayOf();
  const width = Math.max(WIDTHS.least, Math.min(columns || WIDTHS.usual, WIDTHS.most));
  const encode = (spans: Line): string => {
    if (isTTY && process.env.TERM !== 'dumb') return encodeLine(spans, display);
    return (display.unicode ? unstyled(spans) : inAscii(unstyled(spans))).trimEnd();
  };
  process.stdout.write(
    draw({ width, display })
      .map((row) => `${encode(line(row))}\n`)
      .join(''),
  );
}

/** The rule set, the board and any options that are not at their defaults. */
export function settingOf(position: Position): string[] {
  const { label } = RULE_SET_CAPTIONS[position.rules];
  return [t`${label} rules`, describeBoardName(position.board.name), ...describeHouseRules(position)];
}

/** The same in a line. */
export function describeSetting(position: Position): string {
  return settingOf(position).join(' · ');
}
