// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the trees of several parsers, read by a few of their fields
export type Node = any;

/** Every node of a syntax tree, each before those inside it. */
export function nodesIn(tree: Node): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    if (typeof node !== 'object' || node === null) return;
    nodes.push(node);
    for (const key in node) if (key !== 'metadata') visit(node[key]);
  };
  visit(tree);
  return nodes;
}
