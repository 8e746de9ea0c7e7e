import type { PlacedCard, PlacedRow, Point } from '@freehold/diagram';

/** The way that each arrow key points. */
export const HEADINGS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The card that an arrow key leads to from another: the nearest that way, where sideways distance counts double. */
export function cardTowards(cards: readonly PlacedCard[], from: PlacedCard, heading: Point): PlacedCard {
  let [nearest, least] = [from, Infinity];
  for (const card of cards) {
    const [across, down] = [card.x + card.width / 2 - from.x - from.width / 2, card.y - from.y];
    const ahead = across * heading.x + down * heading.y;
    const cost = ahead + 2 * Math.abs(across * heading.y + down * heading.x);
    if (ahead > 20 && cost < least) [nearest, least] = [card, cost];
  }
  return nearest;
}

/** The curve that a stub stands for, from its row to the title of its target, by the sides that face each other. */
export function curveOf(row: PlacedRow, target: PlacedCard): string {
  const leaves = target.x + target.width < row.x ? -1 : 1;
  const arrives = target.x > row.x + row.width ? -1 : 1;
  const start = { x: row.x + (leaves > 0 ? row.width : 0), y: row.y + 10 };
  const end = { x: target.x + (arrives > 0 ? target.width : 0), y: target.y + 14 };
  const reach = Math.min(150, 30 + Math.hypot(end.x - start.x, end.y - start.y) / 5);
  const [first, second] = [start.x + leaves * reach, end.x + arrives * reach];
  return `M${start.x} ${start.y}C${first} ${start.y} ${second} ${end.y} ${end.x} ${end.y}`;
}
