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
import {
  BOARD_CAPTIONS,
  describeOptionValue,
  OPTION_CAPTIONS,
  PRESET_CAPTIONS,
  RULE_SET_CAPTIONS,
  describeBoardName,
} from '@freehold/narration';
import { hasPreset, presetsOf, withPreset } from '@freehold/table';
import { boardFromFlag } from '../files/rule-flags.ts';
import { turned, type Field } from '../forms/use-form.tsx';
import { problemOf } from '../frame/failure-report.ts';
import { installedPath } from '../frame/installed-path.ts';
import { styled } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import { pathTyped, suggestPaths } from './paths.ts';
import { withSeatCount, type SetUp } from './set-up.ts';

type Change = (setUp: SetUp) => void;

/** The rows that choose the rule set, the board and the presets. */
export function gameFields(setUp: SetUp, change: Change): Field[] {
  const { rules, board, options, seats } = setUp;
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
      section: 'Game',
      label: 'Rule set',
      value: RULE_SET_CAPTIONS[rules].label,
      help: RULE_SET_CAPTIONS[rules].help,
      turn: (step) =>
        change(withSeatCount({ ...setUp, rules: turned(RULE_SET_NAMES, rules, step) }, seats.length)),
    },
    {
      label: 'Board',
      value: describeBoardName(board.name),
      help: `${current ? `${BOARD_CAPTIONS[current].help} ` : ''}Enter opens a board file.`,
      question: 'Choose an example, or type the path of a board file.',
      turn: (step) => change({ ...setUp, board: BOARDS[turned(builtIn, current as BoardName, step)] }),
      suggest: (text) => [...(text === '' ? exampleBoards : []), ...suggestPaths(text)],
      type: async (text) =>
        text === ''
          ? null
          : boardFromFlag(pathTyped(text)).then(
              (read) => (change({ ...setUp, board: read }), null),
              problemOf,
            ),
    },
    ...presetsOf(rules).map((preset): Field => {
      const isOn = hasPreset(options, preset);
      const { label, help } = PRESET_CAPTIONS[preset];
      return {
        label: `${label} game`,
        help,
        value: isOn ? 'on' : 'off',
        turn: () => change({ ...setUp, options: withPreset(options, preset, !isOn) }),
      };
    }),
  ];
}

/** A row for each option of the rule set. One that is not at its default stands out. */
export function optionFields(setUp: SetUp, change: Change): Field[] {
  const values = optionsFor(setUp.rules, setUp.options) as Options;
  const set = (changed: Partial<Options>): void =>
    change({ ...setUp, options: { ...setUp.options, ...changed } });
  return optionNamesOf(setUp.rules).map((name, at): Field => {
    const value = values[name];
    const { label, help } = OPTION_CAPTIONS[name];
    const shown = styled(
      describeOptionValue(setUp, name, value),
      value === OPTIONS[name].default ? STYLES.plain : STYLES.accent,
    );
    const field = { section: at === 0 ? 'House rules' : undefined, label, help, value: shown };
    if (typeof value === 'boolean') return { ...field, turn: () => set({ [name]: !value }) };
    return {
      ...field,
      typed: String(value ?? 'none'),
      turn: (step) => set({ [name]: stepped(name, value, step) }),
      type(text) {
        const parsed = parseOption(name, text, setUp.rules);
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
