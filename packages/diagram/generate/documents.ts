import { formatSvg, OVERVIEW, pictureOf, wholeChart } from '../src/index.ts';
import { chartOfRuleSet } from './layout-plan.ts';

/** The pictures of the chart in the docs, each with what it should hold. */
export function generatedDocuments(): [file: URL, content: string][] {
  const inDocs = (name: string): URL => new URL(`../../../docs/${name}`, import.meta.url);
  return [
    [inDocs('chart.generated.svg'), formatSvg(pictureOf(chartOfRuleSet('classic'), OVERVIEW))],
    [inDocs('chart-detailed.generated.svg'), formatSvg(pictureOf(wholeChart(), 'detailed'))],
  ];
}
