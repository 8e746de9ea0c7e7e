import ELK, { type ElkNode } from 'elkjs';
import type { PanelLayout } from '../src/picture/layouts.ts';

const PLACEMENTS = ['SIMPLE', 'LINEAR_SEGMENTS', 'BRANDES_KOEPF'];

/** How many pixels of height it is worth to save one corner of an arrow. */
const CORNER_COST = 5;

function nodesIn({ children = [] }: ElkNode): ElkNode[] {
  return children.flatMap((child) => [child, ...nodesIn(child)]);
}

function whole(values: readonly (number | undefined)[]): number[] {
  return values.map((value = 0) => Math.round(value));
}

async function layOutBy(placement: string, graph: ElkNode): Promise<PanelLayout> {
  const layoutOptions = { 'elk.layered.nodePlacement.strategy': placement };
  const placed = await new ELK().layout(structuredClone(graph), { layoutOptions });
  const arrows = (placed.edges ?? []).map(({ id, sections = [] }) => {
    const corners = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    return [id, whole(corners.flatMap(({ x, y }) => [x, y]))] as const;
  });
  return {
    size: whole([placed.width, placed.height]),
    boxes: Object.fromEntries(
      nodesIn(placed).map(({ id, x, y, width, height }) => [id, whole([x, y, width, height])]),
    ),
    arrows: Object.fromEntries(arrows),
  };
}

function costOf({ size, arrows }: PanelLayout): number {
  return size[1] + (CORNER_COST * Object.values(arrows).flat().length) / 2;
}

/** Has ELK place one panel's cards and route its arrows in several ways, and keeps the lowest and straightest. */
export async function layOut(graph: ElkNode): Promise<PanelLayout> {
  const layouts = await Promise.all(PLACEMENTS.map((placement) => layOutBy(placement, graph)));
  return layouts.reduce((best, layout) => (costOf(layout) < costOf(best) ? layout : best));
}
