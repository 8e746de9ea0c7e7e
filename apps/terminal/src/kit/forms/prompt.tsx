import { t } from '@freehold/i18n';
import { useState, type ReactElement } from 'react';
import { drawField, typingInto } from '../keys/text-field.ts';
import { drawTallList, useSelection } from '../keys/use-selection.ts';
import type { Draw } from '../painter/surface.ts';
import { Dialog } from '../screen/pane.tsx';
import { useKeys } from '../screen/use-keys.ts';
import { drawProblems, filled, hanging, wrapped } from '../text/block.ts';
import { line, muted, styled, widthOf, type Text } from '../text/line.ts';
import { STYLES } from '../text/style.ts';

const SUGGESTIONS_SHOWN = 8;

/** Something that Tab would make of the text. */
export interface Suggestion {
  readonly text: string;
  /** What stands in the list; by default, the text. */
  readonly label?: string;
  readonly note?: string;
}

interface PromptProps {
  readonly title: Text;
  /** Rows that stand above the question. */
  readonly above?: readonly Text[];
  readonly question?: Text;
  /** What has been typed already. */
  readonly typed?: string;
  /** The answer if nothing is typed. */
  readonly fallback?: string;
  readonly suggest?: (text: string) => readonly Suggestion[];
  /** Acts on the answer, or says what is wrong with it, which keeps the prompt open. */
  readonly onAnswer: (text: string) => string | null | Promise<string | null>;
  /** Stands at the foot of the screen, with its suggestions above it, so that the screen can be read while typing. */
  readonly isAtFoot?: boolean;
  readonly close: () => void;
}

/** Asks for a line of text, with completion if there are suggestions. */
export function Prompt({ title, question, suggest, onAnswer, close, ...options }: PromptProps): ReactElement {
  const { above = [], typed = '', fallback = '', isAtFoot } = options;
  const [text, setText] = useState(typed);
  const [problem, setProblem] = useState<string | null>(null);
  const [hasChosen, setHasChosen] = useState(false);
  const suggestions = suggest?.(text) ?? [];
  const { index, select, bindings } = useSelection(suggestions.length, { typing: true });
  const [choose] = bindings;

  function change(next: string): void {
    setText(next);
    setProblem(null);
    setHasChosen(false);
    select(0);
  }
  function answer(): void {
    const settle = (outcome: string | null): void => (outcome === null ? close() : setProblem(outcome));
    const outcome = onAnswer(text.trim() || fallback);
    if (outcome instanceof Promise) void outcome.then(settle, (error: Error) => settle(error.message));
    else settle(outcome);
  }
  const complete = (): void => change(suggestions[index].text);

  useKeys(
    t`Typing`,
    [
      { keys: ['enter'], label: hasChosen ? t`take it` : t`done`, run: hasChosen ? complete : answer },
      { keys: ['tab'], label: t`complete`, when: suggestions.length > 0, run: complete },
      { ...choose, run: (key) => (setHasChosen(true), choose.run(key)) },
      { keys: ['escape'], label: t`cancel`, run: close },
    ],
    typingInto(text, change),
  );

  const draw: Draw = ({ width, height }) => {
    const head = [
      ...above,
      ...(question ? wrapped(question, width) : []),
      line(styled('› ', STYLES.accent), drawField(text, width - 2), text === '' && muted(fallback)),
      ...drawProblems([problem], width),
    ];
    if (!suggest) return head;
    const labelOf = ({ label, text }: Suggestion): string => label ?? text;
    const labelWidth = Math.min(
      width - 2,
      Math.max(0, ...suggestions.slice(0, 200).map(labelOf).map(widthOf)) + 2,
    );
    const rowsLeft = Math.min(SUGGESTIONS_SHOWN + 1, height - 1) - (problem ? head.length - 1 : 0);
    const list = { width, height: Math.max(0, rowsLeft) };
    const rows = drawTallList(suggestions, index, list, (one, inside) =>
      one.note
        ? hanging(labelOf(one), muted(one.note), Math.min(labelWidth, inside >> 1), inside)
        : [labelOf(one)],
    );
    return isAtFoot ? [...rows, ...head.slice(1), head[0]] : [...head, ...filled(rows, list)];
  };
  return <Dialog title={title} isAtFoot={isAtFoot} width={suggest ? 80 : 56} draw={draw} />;
}
