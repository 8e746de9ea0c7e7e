import { t } from '@freehold/i18n';
import { useState, type ReactElement } from 'react';
import type { Binding } from '../keys/key-table.ts';
import { listRow, useSelection } from '../keys/use-selection.ts';
import { filled, windowed, wrapped, type Size } from '../text/block.ts';
import { fitted, line, muted, strong, widthOf, type Line, type Text } from '../text/line.ts';
import { Prompt, type Suggestion } from './prompt.tsx';

/** One row of a form. */
export interface Field {
  /** For a row that may move as others come and go: it then stays chosen. */
  readonly id?: string;
  /** A heading that stands above this row. */
  readonly section?: string;
  readonly label: Text;
  readonly value?: Text;
  /** What stands after the value. */
  readonly note?: string;
  readonly help?: string;
  /** What is asked when a value is typed; by default, the help. */
  readonly question?: string;
  /** Goes to the next value, or with -1 to the one before. */
  readonly turn?: (step: 1 | -1) => void;
  /** Takes a typed value, or says what is wrong with it. */
  readonly type?: (text: string) => string | null | Promise<string | null>;
  readonly suggest?: (text: string) => readonly Suggestion[];
  /** What is kept if nothing is typed. */
  readonly typed?: string;
  /** What Enter does on a row that is a button. */
  readonly press?: () => void;
}

/** A form's keys, its picture, the row that is chosen, and the prompt that is open over it if any. */
export interface Form {
  readonly bindings: readonly Binding[];
  readonly draw: (size: Size) => Line[];
  readonly index: number;

  readonly prompt: ReactElement | null;
}

/** The one after a value in a ring of choices, or with -1 the one before. */
export function turned<Value>(choices: readonly Value[], value: Value, step: number): Value {
  return choices[
    (Math.max(choices.indexOf(value), step > 0 ? -1 : 0) + step + choices.length) % choices.length
  ];
}

/** Rows that are chosen with up and down, turned with left and right, and typed into after Enter. */
export function useForm(fields: readonly Field[]): Form {
  const { index, bindings } = useSelection(fields.length, { ids: fields.map(({ id }) => id) });
  const [isTyping, setIsTyping] = useState(false);
  const { label, help, question = help, turn, type, suggest, typed, press } = fields[index];
  const enter = press ?? (type ? () => setIsTyping(true) : () => turn?.(1));

  function draw({ width, height }: Size): Line[] {
    const labelWidth = Math.min(
      width >> 1,
      Math.max(...fields.map((field) => (field.value ? widthOf(field.label) : 0))) + 3,
    );
    const rows: Line[] = [];
    let kept = 0;
    fields.forEach((field, at) => {
      if (field.section !== undefined)
        rows.push(...(at > 0 ? [[]] : []), ...(field.section ? [strong(field.section)] : []));
      if (at === index) kept = rows.length;
      const value = at === index && field.turn ? line('‹ ', field.value, ' ›') : line('  ', field.value);
      rows.push(
        listRow(
          field.value
            ? line(
                fitted(field.label, labelWidth),
                field.note ? line(fitted(value, Math.max(16, widthOf(value) + 1)), muted(field.note)) : value,
              )
            : field.label,
          at === index,
          width,
        ),
      );
    });
    const list = { width, height: Math.min(rows.length, height - 3) };
    const more = rows.length > list.height && kept < rows.length - list.height / 2 ? muted('  …') : [];
    const helpLines = filled(wrapped(muted(help), width), { width, height: 2 });
    return [...filled(windowed(rows, kept, list.height), list), more, ...helpLines];
  }

  return {
    index,
    draw,
    bindings: [
      {
        keys: ['enter', 'space'],
        label: press ? (turn ? t`edit` : t`go`) : type ? t`type` : t`change`,
        run: enter,
      },
      ...bindings,
      {
        keys: ['left', 'right', 'h', 'l'],
        label: t`change`,
        when: turn !== undefined,
        run: (key) => turn?.(key === 'left' || key === 'h' ? -1 : 1),
      },
    ],
    prompt:
      isTyping && type ? (
        <Prompt
          title={label}
          question={question}
          fallback={typed}
          suggest={suggest}
          onAnswer={type}
          close={() => setIsTyping(false)}
        />
      ) : null,
  };
}
