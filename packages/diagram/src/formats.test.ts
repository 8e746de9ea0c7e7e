// @vitest-environment happy-dom
import { xstateConfig } from './graph.ts';
import mermaid from 'mermaid';
import { describe, expect, test } from 'vitest';
import { formatMermaid, formatSvg, formatText, pictureOf, wholeChart } from './index.ts';

/** Reads the machine's configuration as it is written, so that it shares no code with what it checks. */
function read(config, parent = null) {
  return Object.values(config.states ?? {}).flatMap((state) => {
    const written = [
      ...Object.entries(state.on ?? {}).map(([event, transition]) => ({ event, ...transition })),
      ...[state.always ?? []].flat(),
    ];
    const transitions = written.map(({ event = null, guard = null, actions = [], target }) => ({
      source: state.id,
      event,
      guard,
      actions: [actions].flat(),
      target: target.slice(1),
    }));
    const { id, description } = state;
    return [{ id, parent, description, entry: [state.entry ?? []].flat(), transitions }, ...read(state, id)];
  });
}

const states = read(JSON.parse(xstateConfig()));
const transitions = states.flatMap((state) => state.transitions);
const namesIn = ({ event, guard, actions }) => [event, guard, ...actions].filter(Boolean);
const mentions = (text, names) => names.every((name) => text.includes(name));
const chart = wholeChart();

describe('each state and transition of the machine is in', () => {
  test('the JSON', () => {
    expect(states.length).toBeGreaterThan(30);
    expect(chart.states).toMatchObject(
      states.map(({ id, parent, description, entry }) => ({ id, parent, description, entry })),
    );
    expect(chart.transitions).toMatchObject(transitions);
    expect(new Set(chart.transitions.map(({ id }) => id)).size).toBe(transitions.length);
    for (const { description } of chart.states) expect(description).toMatch(/^[A-Z].*\.$/);
  });

  test('the text', () => {
    const blocks = formatText(chart).split('\n\n').slice(1);
    expect(blocks.map((block) => block.trim().split(/\s/)[0])).toEqual(states.map(({ id }) => id));
    states.forEach((state, place) => {
      expect(mentions(blocks[place].replace(/\s+/g, ' '), [state.description, ...state.entry])).toBe(true);
      const lines = blocks[place].split('\n').filter((line) => line.trim().startsWith('- '));
      expect(lines.map((line) => line.split(' -> ')[1])).toEqual(
        state.transitions.map(({ target }) => target),
      );
      state.transitions.forEach((transition, row) =>
        expect(mentions(lines[row], namesIn(transition))).toBe(true),
      );
    });
  });

  test('the Mermaid, as Mermaid itself parses it', async () => {
    const source = formatMermaid(chart);
    expect(await mermaid.parse(source)).toMatchObject({ diagramType: 'stateDiagram' });
    await expect(mermaid.parse(source.replace('}', ''))).rejects.toThrow();
    const { nodes, edges } = (await mermaid.mermaidAPI.getDiagramFromText(source)).db.getData();
    for (const { id, parent } of states) {
      const node = nodes.find((other) => other.id === `s_${id}`);
      expect([node.label, node.parentId]).toEqual([id, parent ? `s_${parent}` : undefined]);
    }
    const drawn = edges.filter(({ start, end }) => start.startsWith('s_') && end.startsWith('s_'));
    expect(drawn.map(({ start, end }) => [start, end])).toEqual(
      transitions.map(({ source, target }) => [`s_${source}`, `s_${target}`]),
    );
    transitions.forEach((transition, place) =>
      expect(mentions(drawn[place].label, namesIn(transition))).toBe(true),
    );
  });

  test('the SVG', () => {
    const svg = formatSvg(pictureOf(chart, 'detailed'));
    const page = document.createElement('div');
    page.innerHTML = svg.replace(/<style>[^]*<\/style>/, '');
    const wordsOf = (element) =>
      [...element.querySelectorAll('text')].map((text) => text.textContent).join(' ');
    for (const state of states) {
      const card = page.querySelector(`[data-state="${state.id}"], [data-panel="${state.id}"]`);
      expect(mentions(wordsOf(card), [state.id, state.description, ...state.entry])).toBe(true);
      const rows = [...card.querySelectorAll('.row')];
      expect(rows).toHaveLength(state.transitions.length);
      state.transitions.forEach((transition, place) => {
        const words = wordsOf(rows[place]).replaceAll(' ', '').toLowerCase();
        expect(
          mentions(
            words,
            namesIn(transition).map((name) => name.toLowerCase()),
          ),
        ).toBe(true);
        const arrow = page.querySelector(
          `.arrow[data-transitions="${rows[place].getAttribute('data-transitions')}"]`,
        );
        const stub = rows[place].querySelector('.target');
        expect(arrow?.getAttribute('data-target') ?? stub?.textContent ?? state.id).toBe(transition.target);
      });
    }
  });
});
