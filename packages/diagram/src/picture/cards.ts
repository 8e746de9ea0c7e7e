import { statesIn, type Chart, type ChartState } from '../graph.ts';
import { chartWords, guardAndActions, triggerOf, wrap } from '../labels.ts';
import { keyWidth, SIZES, stubWidth, textWidth } from './metrics.ts';
import { cardIdOf, HUBS, isOpen, panelOf, statesOfPanel, type ChartView, type PanelName } from './view.ts';

/** One line of a card: a command or an automatic choice, and where it leads. */
export interface Row {
  /** Names the row in a stored layout. */
  readonly key: string;
  /** More than one where a folded group takes the same command in several of its states. */
  readonly transitions: readonly string[];
  readonly label: string;
  readonly isCommand: boolean;
  /** Small print under the label: in the detailed view, the guard and the actions. */
  readonly note: string;
  /** The card that it leads to. */
  readonly target: string;
  /** Only a step forwards within a panel is an arrow. A stub names its target, and a loop stays in its card. */
  readonly link: 'arrow' | 'stub' | 'loop';
  readonly height: number;
}

/** A state as it is drawn, before it has a place. An open group's size is only that of its own text. */
export interface Card {
  readonly state: ChartState;
  readonly folded: boolean;
  /** Small print under the title: in the detailed view, the state's sentence and its entry actions. */
  readonly notes: readonly string[];
  readonly rows: readonly Row[];
  readonly children: readonly Card[];
  readonly width: number;
  /** The height of the title and its small print, and that of the rows. */
  readonly headHeight: number;
  readonly rowsHeight: number;
}

const DETAILED_WIDTH = 210;

/** The cards of one panel. */
export function cardsOf(chart: Chart, view: ChartView, panel: PanelName): Card[] {
  return statesOfPanel(chart, panel).map((state) => cardOf(chart, view, state));
}

/** Cards, each followed by those inside it. */
export function withChildren(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => [card, ...withChildren(card.children)]);
}

function cardOf(chart: Chart, view: ChartView, state: ChartState): Card {
  const folded = state.kind === 'group' && !isOpen(view, state.id);
  const rows = rowsOf(chart, view, state, folded);
  const width = Math.max(
    view === 'detailed' ? DETAILED_WIDTH : 0,
    textWidth(state.id, SIZES.title, true) + 2 * SIZES.inset + 26,
    ...rows.map(rowWidth),
  );
  const notes = view === 'detailed' ? notesOf(state, width) : [];
  return {
    state,
    folded,
    notes,
    rows,
    children: folded ? [] : statesIn(chart, state.id).map((child) => cardOf(chart, view, child)),
    width,
    headHeight: SIZES.header + (notes.length > 0 ? notes.length * SIZES.line + 8 : 0),
    rowsHeight: rows.reduce((sum, row) => sum + row.height, rows.length > 0 ? 6 : 0),
  };
}

function notesOf({ description, entry }: ChartState, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line, SIZES.note) <= width - 2 * SIZES.inset;
  const lines = wrap(chartWords(description), fits);
  // The stored layout has room for the English. Choosing the state shows all of a longer translation.
  const kept = wrap(description, fits).map((_, place, { length }) =>
    place === length - 1 && lines.length > length
      ? lines[place].replace(/\s*\S+$/, '…')
      : (lines[place] ?? ''),
  );
  return [...kept, ...entry.map((action) => `entry / ${action}`)];
}

function rowWidth({ label, isCommand, note, link, target }: Row): number {
  const start = isCommand ? keyWidth(label) : textWidth(label, SIZES.label);
  const end = link === 'stub' ? stubWidth(target) : link === 'loop' ? 14 : 0;
  return Math.max(start + 3 + end, textWidth(note, SIZES.note)) + 2 * SIZES.inset;
}

/** A folded group shows every command taken inside it, and those automatic transitions that lead out. */
function rowsOf(chart: Chart, view: ChartView, state: ChartState, folded: boolean): Row[] {
  const rows = new Map<string, Row>();
  for (const transition of chart.transitions) {
    if (cardIdOf(chart, view, transition.source) !== state.id) continue;
    const { id, source, event, guard, actions } = transition;
    const target = cardIdOf(chart, view, transition.target);
    if (folded && !event && target === state.id) continue;
    const key = folded && event ? `${state.id}.${event}.${target}` : id;
    const note = view === 'detailed' ? guardAndActions(event && guard, actions) : '';
    rows.set(key, {
      key,
      transitions: [...(rows.get(key)?.transitions ?? []), id],
      label: folded && !event && !guard ? source : triggerOf(chart, transition),
      isCommand: event !== null,
      note,
      target,
      link: linkOf(chart, state, folded, target),
      height: SIZES.row + (note ? SIZES.line : 0),
    });
  }
  return [...rows.values()];
}

function linkOf(chart: Chart, from: ChartState, folded: boolean, target: string): Row['link'] {
  if (target === from.id) return 'loop';
  const placeOf = (id: string): number => chart.states.findIndex((state) => state.id === id);
  const isOpenGroup = from.kind === 'group' && !folded;
  const isForwards = panelOf(chart, from.id) === panelOf(chart, target) && placeOf(target) > placeOf(from.id);
  // Arrows from all over the turn into `passing` would cross the path of the roll.
  const isCrowded = HUBS.includes(target) || (target === 'passing' && !HUBS.includes(from.id));
  return isForwards && !isOpenGroup && !isCrowded ? 'arrow' : 'stub';
}
