import { FLAT_STATES, SEATED, type FlatState, type FlatTransition } from '../src/chart/flatten.ts';
import { actions, checks, conditions } from '../src/chart/vocabulary.ts';

/** Where the compiled chart is kept. */
export const COMPILED_FILE = new URL('../src/chart/compiled.generated.ts', import.meta.url);

const VOCABULARY: Record<string, Record<string, (...given: never[]) => unknown>> = {
  actions,
  checks,
  conditions,
};

/**
 * The chart's tables as a module with a function for each state. It holds no rule: only calls to the chart's own
 * guards and actions, each from a place of its own, which is what lets a JavaScript engine inline them.
 */
export function compileChart(): string {
  const states = statesInPlay();
  const waits = states.filter(({ on }) => on.length > 0);
  return `// Written by \`npm run chart\`, from the chart. Do not edit.
import type { Command } from '../commands.ts';
import type { Refusal } from '../refusals.ts';
import type { Game } from '../rules/game.ts';
import { refusalOf } from './fast-driver.ts';
import { actions, checks, conditions } from './vocabulary.ts';

/** Does what \`playInPlace\` does, sooner but in more code. It is for simulation. */
export function playCompiled(game: Game, command: Command): Refusal | null {
  switch (game.state.wait?.to) {
${waits.map(({ id }) => `    case '${id}': return ${nameOf('in', id)}(game, command);`).join('\n')}
    default: return refusalOf(game.state, command);
  }
}

${waits.map(compileWait).join('\n')}
${states.filter(isPassing).map(compilePassing).join('\n')}`;
}

/** The states that a command can lead to. The opening's are left to the tables. */
function statesInPlay(): FlatState[] {
  const reached = new Set([...FLAT_STATES.values()].filter((state) => state !== SEATED && !isPassing(state)));
  for (const { on, always } of reached) for (const { target } of [...on, ...always]) reached.add(target);
  return [...reached];
}

function isPassing({ always }: FlatState): boolean {
  return always.length > 0;
}

function compileWait({ id, on }: FlatState): string {
  const cases = on.map((transition) => {
    const { event, guard } = transition.name;
    const check = guard ? [`if ((refusal = ${call('checks', guard, 'game.state')})) return refusal;`] : [];
    return `    case '${event}': ${[...check, ...statementsOf(transition), 'break;'].join(' ')}`;
  });
  return `function ${nameOf('in', id)}(game: Game, command: Command): Refusal | null {
  let refusal: Refusal | null;
  switch (command.type) {
${cases.join('\n')}
    default: return refusalOf(game.state, command);
  }
  game.state.step++;
  return null;
}
`;
}

function compilePassing(state: FlatState): string {
  const branches = state.always.map((transition) => {
    const { guard } = transition.name;
    const test = guard ? `if (${call('conditions', guard, 'game.state')}) ` : '';
    return `${test}{ ${statementsOf(transition).join(' ')} }`;
  });
  const command = needsCommand(state) ? ', command: Command' : '';
  return `function ${nameOf('through', state.id)}(game: Game${command}): void {
  ${branches.join('\n  else ')}
}
`;
}

function statementsOf({ name, target }: FlatTransition): string[] {
  const onward = `${nameOf('through', target.id)}(game${needsCommand(target) ? ', command' : ''});`;
  return [
    ...[...name.actions, ...target.entry].map((action) => `${call('actions', action, 'game')};`),
    ...(isPassing(target) ? [onward] : []),
  ];
}

/** Whether a guard or an action between a state and the next wait looks at the command. */
function needsCommand(state: FlatState): boolean {
  const reached = new Set([state]);
  for (const { always } of reached) for (const { target } of always) reached.add(target);
  return [...reached]
    .flatMap(({ always }) => always)
    .some(({ condition, actions: run }) => [condition, ...run].some((one) => one && one.length > 1));
}

function call(table: string, name: string, subject: string): string {
  return `${table}.${name}(${subject}${VOCABULARY[table][name].length > 1 ? ', command as never' : ''})`;
}

function nameOf(prefix: string, id: string): string {
  return prefix + id.replace(/(?:^|\W)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
