import { counted, t } from '@freehold/i18n';
import { describeTopic, TOPICS, type LogLine } from '@freehold/narration';
import { EVERY_LINE, openSearch } from '@freehold/replay';
import { useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Prompt } from '../../kit/forms/prompt.tsx';
import { turned } from '../../kit/forms/use-form.tsx';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { windowed } from '../../kit/text/block.ts';
import { fitted, joined, line, muted, styled, unstyled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawLogLine } from '../../table/log.ts';
import { nameOf } from '../../table/seats.ts';
import type { Study } from './study.ts';

/** The log around the cursor, which can be searched and filtered. What is still to come is faint. */
export function SearchPanel({ cursor, view: { step, state } }: Study): ReactElement {
  const { screens } = useScreen();
  const [isAsking, setIsAsking] = useState(false);
  const { subscribe, view, filterBy, goToNext } = useMemo(() => openSearch(cursor), [cursor]);
  const { filter, log, isSearching } = useSyncExternalStore(subscribe, view);
  const { text, seat, topic } = filter;
  const isFiltered = isSearching || log.matches !== null;

  const tellOfNone = (): void => screens.tell(t`No other step has a line that matches.`);
  const search = { keys: ['/'], label: t`search`, help: t`search the log`, run: () => setIsAsking(true) };
  useKeys(t`Log`, [
    {
      keys: ['n', 'N'],
      label: t`match`,
      help: t`go to the next or the previous line`,
      shown: isFiltered ? undefined : 'help',
      run: (key) => goToNext(key === 'n' ? 1 : -1, tellOfNone),
    },
    { keys: ['escape'], label: t`every line`, when: isFiltered, run: () => filterBy(EVERY_LINE) },
    { ...search, shown: 'help' },
    {
      keys: ['p', 'P'],
      label: t`show the lines of the next or the previous player`,
      shown: 'help',
      run: (key) => filterBy({ seat: turned([null, ...state.players.keys()], seat, key === 'p' ? 1 : -1) }),
    },
    {
      keys: ['k', 'K'],
      label: t`show the lines of the next or the previous kind`,
      shown: 'help',
      run: (key) => filterBy({ topic: turned([null, ...TOPICS], topic, key === 'k' ? 1 : -1) }),
    },
  ]);

  const draw: Draw = ({ width, height }) => {
    const { lines } = log.around(step, height);
    if (lines.length === 0) return [muted(t`No line matches.`)];
    const margin = isFiltered || width > 40 ? String(cursor.replay.lastStep).length + 1 : 0;
    const rowsOf = (told: LogLine, at: number): Line[] =>
      drawLogLine(told, width - margin - 1).map((row, part) => {
        const number = part === 0 && told.step !== lines[at - 1]?.step && muted(`${told.step} `);
        const bar = told.step === step ? styled('▌', STYLES.accent) : ' ';
        return line(fitted(number, margin, 'right'), bar, told.step > step ? muted(unstyled(row)) : row);
      });
    const rows = lines.map(rowsOf);
    const past = rows.filter((_, at) => lines[at].step <= step).flat().length;
    return windowed(rows.flat(), past - 1 - Math.floor(height / 4), height);
  };
  const terms = [
    text && t`“${text}”`,
    seat !== null && nameOf(state, seat),
    topic && describeTopic(state, topic),
  ];
  const hints = [search, { keys: ['p'], label: t`player` }, { keys: ['k'], label: t`kind` }];
  return (
    <>
      <Panel
        title={joined([t`Log`, ...terms], ' · ')}
        note={
          isFiltered && muted(isSearching ? t`Searching…` : counted(log.matches ?? 0, '# line', '# lines'))
        }
        footnote={joined(hints.map(keyHint), '  ')}
        padding={0}
        flexGrow={1}
        draw={draw}
      />
      {isAsking && (
        <Prompt
          title={t`Search the log`}
          question={t`Lines that hold all these words:`}
          onAnswer={(words) => (filterBy({ text: words }), null)}
          close={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
