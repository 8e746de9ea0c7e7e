import { chartFor, chartWords, lightingOf, lineageOf, type Moment } from '@freehold/diagram';
import { list, t } from '@freehold/i18n';

/** Where a game stands in the chart, how it got there and what is legal, in lines of text. */
export function tellChart(moment: Moment): string {
  const chart = chartFor(moment.state);
  const { current, command, visited, legal } = lightingOf(chart, moment);
  const commands = chart.transitions.filter(({ id }) => legal.includes(id)).map(({ event }) => event);
  const description = chartWords(chart.states.find(({ id }) => id === current)?.description ?? '');
  return [
    t`State: ${lineageOf(chart, current).join(' > ')}. ${description}`,
    ...(command ? [t`The last command, ${command}, went: ${visited.join(' -> ')}.`] : []),
    ...(commands.length > 0 ? [t`Legal now: ${list(commands as string[], 'unit')}.`] : []),
  ].join('\n');
}
