// Only the type checker reads this: it fails if a chart that must not compile does.
import type { Group } from './nodes.ts';

export const wrongCharts: Group['on'][] = [
  // @ts-expect-error The guard is for another command.
  { roll: { guard: 'mayBuy', target: '#roll' } },
  // @ts-expect-error The guard is for another command of the same shape.
  { sell: { guard: 'mayMortgage', target: '#roll' } },
  // @ts-expect-error The action is for another command.
  { pass: { guard: 'isAwaited', actions: 'placeBid', target: '#roll' } },
  // @ts-expect-error A command's guard must give a reason, and this one is for an automatic transition.
  { roll: { guard: 'inJail', target: '#roll' } },
];
