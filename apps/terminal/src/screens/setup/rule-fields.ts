import {
  BOARDS,
  OPTIONS,
  optionsOn,
  RULE_SET_NAMES,
  type BoardName,
  type Money,
  type OptionName,
  type Options,
} from '@freehold/engine';
import { EXAMPLES, parseOption, type OpenedBoard } from '@freehold/formats';
import { asNotation, sentences, t, textOf } from '@freehold/i18n';
import {
  BOARD_CAPTIONS,
  describeBoardName,
  describeOptionValue,
  optionCaption,
  presetCaption,
  RULE_SET_CAPTIONS,
} from '@freehold/narration';
import { conflictAmong, type Setup } from '@freehold/table';
import {
  changedOptions,
  hasPreset,
  offeredBoards,
  optionGroupsOf,
  presetsOf,
  withBoard,
  withOptions,
  withPreset,
} from '@freehold/views';
import { problemOf } from '../../files/failure.ts';
import { installedPath } from '../../files/installed-path.ts';
import { pathTyped, suggestPaths } from '../../files/paths.ts';
import { findBoard } from '../../files/read-game.ts';
import type { Suggestion } from '../../kit/forms/prompt.tsx';
import { turned, type Field } from '../../kit/forms/use-form.tsx';
import { styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { describeSwitch } from '../../table/captions.ts';
import { strideFor, withSeatCount } from './setup.ts';

type Change = (setup: Setup) => void;

/** The rows that choose the rule set, the board and the presets. */
export function gameFields(setup: Setup, change: Change, opened: (file: OpenedBoard) => void): Field[] {
  const { rules, board, players } = setup;
  const builtIn = offeredBoards();
  const current = builtIn.find((name) => BOARDS[name] === board);
  const builtInBoards = builtIn.map((name) => ({
    text: name,
    label: BOARD_CAPTIONS[name].label,
    note: BOARD_CAPTIONS[name].help,
  }));
  const begunBy = (text: string): Suggestion[] =>
    builtInBoards.filter((one) => one.text.startsWith(text.toLowerCase()));
  const exampleBoards = EXAMPLES.filter(({ kind }) => kind === 'board').map(
    ({ file, title, description }) => ({
      text: installedPath('examples', file),
      label: title,
      note: description,
    }),
  );
  return [
    {
      section: t`Game`,
      label: t`Rule set`,
      value: RULE_SET_CAPTIONS[rules].label,
      help: RULE_SET_CAPTIONS[rules].help,
      turn: (step) =>
        change(withSeatCount({ ...setup, rules: turned(RULE_SET_NAMES, rules, step) }, players.length)),
    },
    {
      label: t`Board`,
      value: describeBoardName(board.name),
      note: current && t`${builtIn.indexOf(current) + 1} of ${builtIn.length}`,
      help: textOf(
        sentences(current && BOARD_CAPTIONS[current].help, t`Enter lists the boards, or opens a file.`),
      ),
      question: t`Choose a board, or type the path of a board file or a spreadsheet.`,
      turn: (step) => change(withBoard(setup, BOARDS[turned(builtIn, current as BoardName, step)])),
      suggest: (text) => [...begunBy(text), ...(text === '' ? exampleBoards : []), ...suggestPaths(text)],
      async type(text) {
        if (text === '') return null;
        const [begun, ...others] = begunBy(text);
        const read = await findBoard(begun && others.length === 0 ? begun.text : pathTyped(text)).catch(
          problemOf,
        );
        if (typeof read === 'string') return read;
        if (read.ok) opened(read.value);
        return read.ok ? null : read.problem.message;
      },
    },
    ...presetsOf(rules).map((preset): Field => {
      const isOn = hasPreset(setup, preset);
      const { label, help } = presetCaption(setup, preset);
      return {
        label: t`${label} game`,
        help,
        value: describeSwitch(isOn),
        turn: () => change({ ...setup, options: withPreset(setup, preset, !isOn) }),
      };
    }),
  ];
}

/** A row for each option of the rule set, under headings. One that is not as the board has it stands out. */
export function optionFields(setup: Setup, change: Change): Field[] {
  const { rules, board } = setup;
  const values = optionsOn(board, rules, setup.options) as Options;
  const changed = changedOptions(setup);
  const conflict = conflictAmong(rules, values);
  const set = (changes: Partial<Options>): void => change({ ...setup, options: withOptions(setup, changes) });
  const rows = optionGroupsOf(rules).flatMap(({ title, names }) =>
    names.map((name, at) => ({ name, section: at === 0 ? t`House rules: ${title}` : undefined })),
  );
  return rows.map(({ name, section }): Field => {
    const value = values[name];
    const { label, help } = optionCaption(setup, name);
    const shown = styled(
      describeOptionValue(setup, name, value),
      conflict?.name === name ? STYLES.bad : changed.includes(name) ? STYLES.accent : STYLES.plain,
    );
    const field = { section, label, help: conflict?.name === name ? conflict.message : help, value: shown };
    if (typeof value === 'boolean') return { ...field, turn: () => set({ [name]: !value }) };
    return {
      ...field,
      typed: String(value ?? 'none'),
      turn: (step) => set({ [name]: stepped(name, value, step, strideFor(setup)) }),
      type(text) {
        const parsed = parseOption(name, asNotation(text), rules, board.currency);
        if (parsed.ok) set(parsed.value);
        return parsed.ok ? null : parsed.problem.message;
      },
    };
  });
}

/** The next figure up or down. Below the least lies no limit, for the options that can have none. */
function stepped(
  name: OptionName,
  value: number | 'unlimited' | null,
  step: 1 | -1,
  sum: Money,
): Options[OptionName] {
  const spec = OPTIONS[name];
  if (spec.kind === 'switch') return value;
  const none = ({ limit: null, stock: 'unlimited' } as const)[spec.kind as 'limit' | 'stock'];
  const stride = name === 'maxRounds' || name === 'minimumBid' ? 10 : spec.kind === 'money' ? sum : 1;
  if (typeof value !== 'number') return step < 0 ? value : spec.kind === 'limit' ? stride : spec.min;
  const next = (step > 0 ? Math.floor(value / stride) + 1 : Math.ceil(value / stride) - 1) * stride;
  return next < spec.min && none !== undefined ? none : Math.max(spec.min, Math.min(next, spec.max));
}
