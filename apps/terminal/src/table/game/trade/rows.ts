import type { GameState, Items, Seat, SquareIndex } from '@freehold/engine';
import { capitalized, say, t } from '@freehold/i18n';
import { jailWord, money } from '@freehold/narration';
import { toggleDeed, tradableDeeds, tradeEffects, type TradeSide } from '@freehold/views';
import { line, muted, spread, styled, unstyled, widthOf, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawDeedName, drawPhrase } from '../../phrase.ts';
import { priceOf } from '../plan.ts';

/** Something that one side of a trade could hand over. */
export type TradeRow =
  | { readonly kind: 'cash' }
  | { readonly kind: 'cards'; readonly held: number }
  | { readonly kind: 'deed'; readonly square: SquareIndex; readonly disabled: string | null };

/** What a player could hand over. What a draft names stays listed after they have lost it, so that it can be taken out. */
export function rowsOf(state: GameState, seat: Seat, partner: Seat, items: Items): TradeRow[] {
  const held = state.players[seat].jailCards.length;

  return [
    { kind: 'cash' },
    ...(held > 0 || items.cards > 0 ? [{ kind: 'cards', held } as const] : []),
    ...tradableDeeds(state, seat, partner, items).map((deed) => ({ kind: 'deed', ...deed }) as const),
  ];
}

/** One side of a draft with a row put in or taken out. Jail cards go in one at a time. */
export function toggled(items: Items, row: TradeRow): Items {
  if (row.kind === 'deed') return toggleDeed(items, row.square);
  return row.kind === 'cards' ? { ...items, cards: items.cards < row.held ? items.cards + 1 : 0 } : items;
}

/** A row, ticked if the draft has it. */
export function drawTradeRow(state: GameState, seat: Seat, items: Items, row: TradeRow, width: number): Line {
  const box = (isIn: boolean): Line =>
    isIn ? styled('[✓] ', { ...STYLES.good, bold: true }) : muted('[ ] ');
  if (row.kind === 'cash') {
    const held = muted(t`of ${money(state, state.players[seat].cash)}`);
    return spread(line(box(items.cash > 0), drawPhrase(say`Cash ${money(state, items.cash)}`)), held, width);
  }
  if (row.kind === 'cards')
    return spread(
      line(box(items.cards > 0), capitalized(t`${jailWord(state)} cards ${items.cards}`)),
      muted(t`of ${row.held}`),
      width,
    );
  const { square, disabled } = row;
  const note = disabled ? t`built` : priceOf(state, square);
  const name = drawDeedName(state, square, width - widthOf(box(false)) - 1 - widthOf(note));
  const isIn = items.squares.includes(square);
  return spread(
    disabled && !isIn ? muted(`    ${unstyled(name)}`) : line(box(isIn), name),
    muted(note),
    width,
  );
}

const EFFECT_STYLES = { completes: STYLES.good, breaks: STYLES.bad, interest: STYLES.plain };

/** The groups that a trade would make and break for one of its players, and the interest that it would cost them. */
export function drawConsequences(state: GameState, side: TradeSide): Line[] {
  return tradeEffects(state, side).map(({ kind, phrase }) => styled(drawPhrase(phrase), EFFECT_STYLES[kind]));
}
