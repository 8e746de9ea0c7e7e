import { SIZES } from '../picture/metrics.ts';

const LIGHT = {
  panel: '#f5efe1',
  card: '#fffcf5',
  line: '#8f846c',
  ink: '#26231c',
  quiet: '#625a49',
  wait: '#1b6350',
  'on-wait': '#fffcf5',
  key: '#ebe2cc',
  resuming: '#d6e6f7',
  settling: '#eadcf3',
};

const DARK: typeof LIGHT = {
  panel: '#171d1b',
  card: '#242c29',
  line: '#74827b',
  ink: '#f0eadb',
  quiet: '#b1b5a8',
  wait: '#2a6b58',
  'on-wait': '#fffcf5',
  key: '#38433e',
  resuming: '#27496d',
  settling: '#523a69',
};

const COLOURS = Object.entries(LIGHT)
  .map(([name, light]) => `--chart-${name}:light-dark(${light},${DARK[name as keyof typeof LIGHT]})`)
  .join(';');

/** A colour follows the colour scheme where the viewer knows of one, and is otherwise the light one. */
function paint(property: 'fill' | 'stroke', name: keyof typeof LIGHT): string {
  return `${property}:${LIGHT[name]};${property}:var(--chart-${name},${LIGHT[name]})`;
}

/** The style sheet inside every drawing. Its rules reach nothing outside the drawing. */
export const STYLE = [
  `@supports (color:light-dark(red,red)){.statechart{${COLOURS}}}`,
  ...[
    `text{${paint('fill', 'ink')};font-size:${SIZES.label}px}`,
    `.panel{${paint('fill', 'panel')}}`,
    `.title{font-size:${SIZES.title}px;font-weight:600}`,
    `.quiet{${paint('fill', 'quiet')}}`,
    `.note{${paint('fill', 'quiet')};font-size:${SIZES.note}px}`,
    `.body{${paint('fill', 'card')};${paint('stroke', 'line')}}`,
    `.open>.body{fill-opacity:.45;stroke-dasharray:4 3}`,
    `.head{fill:none}`,
    `.waits>.head{${paint('fill', 'wait')}}`,
    `.waits>.title{${paint('fill', 'on-wait')}}`,
    `.resuming>.head,.stub.resuming{${paint('fill', 'resuming')}}`,
    `.settling>.head,.stub.settling{${paint('fill', 'settling')}}`,
    `.mark{fill:none;${paint('stroke', 'quiet')};stroke-width:1.5;stroke-linecap:round;stroke-linejoin:round}`,
    `.waits>.mark{${paint('stroke', 'on-wait')}}`,
    `.rule{${paint('stroke', 'key')}}`,
    `.band{fill:transparent}`,
    `.key{${paint('fill', 'key')}}`,
    `.command{font-weight:600}`,
    `.stub{fill:none;${paint('stroke', 'line')};stroke-opacity:.6}`,
    `.target{font-size:${SIZES.note}px;font-weight:600}`,
    `.shaft{fill:none;${paint('stroke', 'line')};stroke-width:1.5}`,
    `.tip{${paint('fill', 'line')}}`,
  ].map((rule) => rule.replace(/(^|,)(?=[^{}]*\{)/g, '$1.statechart ')),
].join('\n');
