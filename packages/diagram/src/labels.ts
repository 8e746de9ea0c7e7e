import { t, translator } from '@freehold/i18n';
import { transitionsOf, type Chart, type ChartTransition } from './graph.ts';

/** A guard's name as words: `rentIsDue` is "rent is due". */
function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** What sets a transition off, in a few words: its command, its guard, or that it is the last choice or the only one. */
export function triggerOf(chart: Chart, { source, event, guard }: ChartTransition): string {
  if (event) return event;
  if (guard) return inWords(guard);
  return transitionsOf(chart, source).length > 1 ? t`otherwise` : t`then`;
}

/** `[guard] / actions`, less whichever there is none of. */
export function guardAndActions(guard: string | null, actions: readonly string[]): string {
  return [guard && `[${guard}]`, actions.length > 0 && `/ ${actions.join(', ')}`].filter(Boolean).join(' ');
}

/** A transition in the usual notation, with the machine's own names: `command [guard] / actions`. */
export function notationOf(chart: Chart, transition: ChartTransition): string {
  const { event, guard, actions } = transition;
  return `${guard && !event ? '' : triggerOf(chart, transition)} ${guardAndActions(guard, actions)}`.trim();
}

/** Breaks a sentence into lines that each pass a test of width, but for single words that cannot. */
export function wrap(sentence: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const translate = translator('chart words');

/** A state's description, in the player's language. */
export function chartWords(description: string): string {
  return translate(description) ?? description;
}
