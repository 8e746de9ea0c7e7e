import type { ElkNode, ElkPort } from 'elkjs';
import { withChildren, type Card } from '../src/picture/cards.ts';
import { SIZES } from '../src/picture/metrics.ts';

const GROUP_OPTIONS = {
  'elk.layered.crossingMinimization.semiInteractive': 'true',
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '11',
  'elk.spacing.edgeEdge': '8',
  'elk.layered.spacing.nodeNodeBetweenLayers': '22',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
};

const PANEL_OPTIONS = {
  ...GROUP_OPTIONS,
  'elk.algorithm': 'layered',
  'elk.direction': 'RIGHT',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.separateConnectedComponents': 'false',
  'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
  'elk.partitioning.activate': 'true',
  'elk.layered.thoroughness': '30',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

function portsOf(card: Card): ElkPort[] {
  const port = (id: string, side: string, x: number, y: number): ElkPort => ({
    id,
    x,
    y,
    width: 0,
    height: 0,
    layoutOptions: { 'elk.port.side': side },
  });
  const ports = [port(`into ${card.state.id}`, 'WEST', 0, SIZES.header / 2)];
  let top = card.headHeight + 3;
  for (const row of card.rows) {
    if (row.link === 'arrow') ports.push(port(`from ${row.key}`, 'EAST', card.width, top + SIZES.row / 2));
    top += row.height;
  }
  return ports;
}

function nodeOf(card: Card, place: number): ElkNode {
  const { state, width, headHeight, rowsHeight, children } = card;
  if (children.length === 0) {
    const layoutOptions = {
      'elk.portConstraints': 'FIXED_POS',
      'elk.alignment': 'LEFT',
      'elk.position': `(0,${place})`,
    };
    return { id: state.id, width, height: headHeight + rowsHeight, ports: portsOf(card), layoutOptions };
  }
  // Sideways padding makes room for the group's own text, which ELK knows nothing of.
  const side = Math.max(
    SIZES.inset,
    Math.ceil((width - Math.max(...children.map((child) => child.width))) / 2),
  );
  const padding = `[top=${headHeight + 2},left=${side},bottom=${rowsHeight + SIZES.inset},right=${side}]`;
  return {
    id: state.id,
    children: children.map(nodeOf),
    layoutOptions: { ...GROUP_OPTIONS, 'elk.padding': padding },
  };
}

/** The cards of a panel as ELK takes them. Those that have a column are kept in that order from left to right. */
export function elkGraphOf(cards: readonly Card[], columns: Readonly<Record<string, number>>): ElkNode {
  const arrows = withChildren(cards).flatMap(({ rows }) => rows.filter(({ link }) => link === 'arrow'));
  const children = cards.map(nodeOf);
  for (const node of children.filter(({ id }) => id in columns))
    node.layoutOptions = { ...node.layoutOptions, 'elk.partitioning.partition': String(columns[node.id]) };
  const edges = arrows.map(({ key, target }) => ({
    id: key,
    sources: [`from ${key}`],
    targets: [`into ${target}`],
  }));
  return { id: 'panel', layoutOptions: PANEL_OPTIONS, children, edges };
}
