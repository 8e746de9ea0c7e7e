import {
  BOARDS,
  optionNamesOf,
  OPTIONS,
  optionsFor,
  RULE_SET_NAMES,
  type BoardName,
  type OptionName,
  type Options,
} from '@freehold/engine';
import { EXAMPLES, parseOption } from '@freehold/formats';
import { sentences, t, textOf } from '@freehold/i18n';
import {
  BOARD_CAPTIONS,
  describeBoardName,
  describeOptionValue,
  OPTION_CAPTIONS,
  PRESET_CAPTIONS,
  RULE_SET_CAPTIONS,
} from '@freehold/narration';
import type { Setup } from '@freehold/table';
import { hasPreset, presetsOf, withPreset } from '@freehold/views';
import { problemOf } from '../../files/failure.ts';
import { installedPath } from '../../files/installed-path.ts';
import { pathTyped, suggestPaths } from '../../files/paths.ts';
import { findBoard } from '../../files/read-game.ts';
import { turned, type Field } from '../../kit/forms/use-form.tsx';
import { styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { describeSwitch } from '../../table/captions.ts';
import { withSeatCount } from './setup.ts';

type Change = (setup: Setup) => void;

/** The rows that choose the rule set, the board and the presets. */
export function gameFields(setup: Setup, change: Change): Field[] {
  const { rules, board, options, players } = setup;
  const builtIn = Object.keys(BOARDS) as BoardName[];
  const current = builtIn.find((name) => BOARDS[name] === board);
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
      help: textOf(sentences(current && BOARD_CAPTIONS[current].help, t`Enter opens a board file.`)),
      question: t`Choose an example, or type the path of a board file.`,
      turn: (step) => change({ ...setup, board: BOARDS[turned(builtIn, current as BoardName, step)] }),
      suggest: (text) => [...(text === '' ? exampleBoards : []), ...suggestPaths(text)],
      async type(text) {
        if (text === '') return null;
        const read = await findBoard(pathTyped(text)).catch(problemOf);
        if (typeof read === 'string') return read;
        if (read.ok) change({ ...setup, board: read.value });
        return read.ok ? null : read.problem.message;
      },
    },
    ...presetsOf(rules).map((preset): Field => {
      const isOn = hasPreset(options, preset);
      const { label, help } = PRESET_CAPTIONS[preset];
      return {
        label: t`${label} game`,
        help,
        value: describeSwitch(isOn),
        turn: () => change({ ...setup, options: withPreset(options, preset, !isOn) }),
      };
    }),
  ];
}

/** A row for each option of the rule set. One that is not at its default stands out. */
export function optionFields(setup: Setup, change: Change): Field[] {
  const values = optionsFor(setup.rules, setup.options) as Options;
  const set = (changed: Partial<Options>): void =>
    change({ ...setup, options: { ...setup.options, ...changed } });
  return optionNamesOf(setup.rules).map((name, at): Field => {
    const value = values[name];
    const { label, help } = OPTION_CAPTIONS[name];
    const shown = styled(
      describeOptionValue(setup, name, value),
      value === OPTIONS[name].default ? STYLES.plain : STYLES.accent,
    );
    const field = { section: at === 0 ? t`House rules` : undefined, label, help, value: shown };
    if (typeof value === 'boolean') return { ...field, turn: () => set({ [name]: !value }) };
    return {
      ...field,
      typed: String(value ?? 'none'),
      turn: (step) => set({ [name]: stepped(name, value, step) }),
      type(text) {
        const parsed = parseOption(name, text, setup.rules);
        if (parsed.ok) set(parsed.value);
        return parsed.ok ? null : parsed.problem.message;
      },
    };
  });
}

/** The next figure up or down. Below the least lies no limit, for the options that can have none. */
function stepped(name: OptionName, value: number | 'unlimited' | null, step: 1 | -1): Options[OptionName] {
  const spec = OPTIONS[name];
  if (spec.kind === 'switch') return value;
  const none = ({ limit: null, stock: 'unlimited' } as const)[spec.kind as 'limit' | 'stock'];
  const stride = name === 'maxRounds' || name === 'minimumBid' ? 10 : spec.kind === 'money' ? 50 : 1;
  if (typeof value !== 'number') return step < 0 ? value : spec.kind === 'limit' ? stride : spec.min;
  const next = (step > 0 ? Math.floor(value / stride) + 1 : Math.ceil(value / stride) - 1) * stride;
  return next < spec.min && none !== undefined ? none : Math.max(spec.min, Math.min(next, spec.max));
}
