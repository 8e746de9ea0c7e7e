import { chartWords, guardAndActions, lineageOf, transitionsOf, triggerOf } from '@freehold/diagram';
import type { ChartTransition } from '@freehold/diagram';
import { t } from '@freehold/i18n';
import { flowed, wrapped } from '../../kit/text/block.ts';
import { fitted, line, muted, repeated, strong, styled, widthOf, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawCurrent, type LitChart } from './state-map.ts';

function transitionsNamed({ chart }: LitChart, ids: readonly string[]): ChartTransition[] {
  return ids.flatMap((id) => chart.transitions.filter((transition) => transition.id === id));
}

/** The way that the last command took, in as few rows as will hold it. */
export function drawPath({ lighting: { command, visited, current } }: LitChart, width: number): Line[] {
  const stops = visited.slice(1).map((id, at, all) => {
    const name = at === all.length - 1 ? drawCurrent(id) : styled(id, STYLES.accent);
    return line(muted('→ '), name);
  });
  return flowed(
    command
      ? [line(styled(visited[0], STYLES.accent), ' ', strong(`(${command})`)), ...stops]
      : [drawCurrent(current)],
    width,
    1,
  );
}

/** The commands that some player may give now. */
export function drawLegal(lit: LitChart, width: number): Line[] {
  const commands = transitionsNamed(lit, lit.lighting.legal).map(({ event }) => styled(event, STYLES.good));
  return commands.length > 0 ? flowed([muted(t`Legal:`), ...commands.reverse()], width, 1) : [];
}

/** Arrows of one length, each with what sets it off, and where there is room its guard and actions by name. */
function drawArrows(lit: LitChart, transitions: readonly ChartTransition[], width: number): Line[] {
  const { legal, taken } = lit.lighting;
  const triggers = transitions.map((transition) => triggerOf(lit.chart, transition));
  const longest = Math.max(...triggers.map(widthOf));
  const targetWidth = Math.max(...transitions.map(({ target }) => target.length));
  return transitions.map(({ id, event, guard, actions, target }, at) => {
    const [mark, style] = legal.includes(id)
      ? ['●', STYLES.good]
      : taken.includes(id)
        ? ['»', STYLES.accent]
        : [event ? '○' : '─', STYLES.muted];
    const shaft = `${triggers[at]} ${'─'.repeat(longest - widthOf(triggers[at]) + 1)}▶`;
    const arrow = line(styled(`${mark} ${shaft} `, style), fitted(target, targetWidth));
    return line(arrow, width - widthOf(arrow) > 20 && muted(`  ${guardAndActions(event && guard, actions)}`));
  });
}

/** The last command's path, a transition to a row. */
export function drawTaken(lit: LitChart, width: number): Line[] {
  const { taken, visited } = lit.lighting;
  const margin = Math.max(0, ...visited.slice(0, -1).map(widthOf)) + 1;
  const onlyTaken = { ...lit, lighting: { ...lit.lighting, legal: [] } };
  return drawArrows(onlyTaken, transitionsNamed(lit, taken), width - margin).map((arrow, at) =>
    line(fitted(visited[at], margin), arrow),
  );
}

/** A rule across a panel, with a title. */
export function drawHeading(title: string, width: number): Line {
  return line(strong(title), ' ', repeated('─', width - widthOf(title) - 1, STYLES.muted));
}

/** The chosen state: what it means, and every way out of it, with those of its groups. */
export function drawStateCard(lit: LitChart, width: number): Line[] {
  const { chart, chosen } = lit;
  const state = chart.states.find(({ id }) => id === chosen);
  if (!state) return [];
  const lineage = lineageOf(chart, chosen);
  return [
    drawHeading(lineage.join(' › '), width),
    ...wrapped(chartWords(state.description), width),
    ...state.entry.map((action) => muted(`entry / ${action}`)),
    ...drawArrows(
      lit,
      lineage.toReversed().flatMap((id) => transitionsOf(chart, id)),
      width,
    ),
  ];
}
