import { chartFor, lightingOf, lineageOf, type Moment } from '@freehold/diagram';

/** Where a game stands in the chart, how it got there and what is legal, in lines of text. */
export function tellChart(moment: Moment): string {
  const chart = chartFor(moment.state);
  const { current, command, visited, legal } = lightingOf(chart, moment);
  const commands = chart.transitions.filter(({ id }) => legal.includes(id)).map(({ event }) => event);
  return [
    `State: ${lineageOf(chart, current).join(' > ')}. ${chart.states.find(({ id }) => id === current)?.description}`,
    ...(command ? [`The last command, ${command}, went: ${visited.join(' -> ')}.`] : []),
    ...(commands.length > 0 ? [`Legal now: ${commands.join(', ')}.`] : []),
  ].join('\n');
}
