import { writeFileSync } from 'node:fs';
import type { LayoutSet, PanelLayout } from '../src/picture/layouts.ts';
import { layOut } from './lay-out.ts';
import { fingerprintOf, layoutPlan } from './layout-plan.ts';

const plan = layoutPlan();
const sets: LayoutSet[] = [];
for (const { transitions, graphs } of plan) {
  const panels: Record<string, PanelLayout> = {};
  for (const [key, graph] of Object.entries(graphs)) panels[key] = await layOut(graph);
  sets.push({ transitions, panels });
}
writeFileSync(
  new URL('../src/picture/layouts.generated.ts', import.meta.url),
  `// Written by \`npm run chart\`, from the plan ${fingerprintOf(plan)}. Do not edit.
import type { LayoutSet } from './layouts.ts';

export const LAYOUT_SETS: readonly LayoutSet[] = ${JSON.stringify(sets).replace(/"[a-z ]+":\{"size"/g, '\n$&')};
`,
);

// The documents are drawn from the layouts, so they are loaded only now.
const { generatedDocuments } = await import('./documents.ts');
for (const [file, content] of generatedDocuments()) writeFileSync(file, content);
