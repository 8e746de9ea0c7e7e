import type { Options } from '@freehold/engine';
import { currency as signShape } from '../board/board-shape.ts';
import { atLine } from '../problem.ts';
import { amount } from '../shape/scalars.ts';
import { quoted } from '../text/wording.ts';
import { readFigure, signFor, type Currency } from './figures.ts';
import type { Row } from './rows.ts';
import { kindCalled, settingCalled } from './vocabulary.ts';

/** A row of two cells, such as `Starting cash, 2000`. */
export interface Setting {
  readonly line: number;
  readonly name: NonNullable<ReturnType<typeof settingCalled>>;
  readonly label: string;
  readonly value: string;
}

/** What a row sets, if it is a setting and no square. */
export function settingIn({ line, cells }: Row): Setting | null {
  const filled = cells.filter(Boolean);
  const label = filled.length === 2 ? filled.find(settingCalled) : undefined;
  const value = filled.find((cell) => cell !== label);
  const name = settingCalled(label ?? '');
  return name && label && value && !kindCalled(value) ? { line, name, label, value } : null;
}

/** The sign that some settings state. */
export function signIn(settings: readonly Setting[]): string | undefined {
  const stated = settings.find(({ name }) => name === 'currency');
  return stated && atLine(stated.line, () => signShape.read(signFor(stated.value), 'currency'));
}

/** The options that some settings state. */
export function optionsIn(settings: readonly Setting[], currency: Currency): Partial<Options> {
  const read = ({ line, label, value }: Setting): number =>
    atLine(line, () => amount().read(readFigure(value, currency, quoted(label)), label));
  return Object.fromEntries(
    settings.flatMap((each) => (each.name === 'currency' ? [] : [[each.name, read(each)]])),
  );
}
