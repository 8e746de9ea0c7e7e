import { t, uncapitalized } from '@freehold/i18n';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { keyCaps } from '../keys/footer.ts';
import type { Binding, KeyGroup } from '../keys/key-table.ts';
import { drawField, typingInto } from '../keys/text-field.ts';
import { drawTallList, useSelection } from '../keys/use-selection.ts';
import type { Draw } from '../painter/surface.ts';
import { filled, hanging, type Size } from '../text/block.ts';
import { line, muted, strong, styled, widthOf, type Line } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import { Dialog } from './pane.tsx';
import { useKeys } from './use-keys.ts';
import { useScreen } from './use-screen.ts';

const HELP_COLUMN = 15;

/** Answers `?` with the keys of whatever is on screen. */
export function KeyHelp(): ReactElement | null {
  const { keyTable } = useScreen();
  const [groups, setGroups] = useState<KeyGroup[] | null>(null);
  useLayoutEffect(() => {
    keyTable.openHelp = () => setGroups(keyTable.listening());
  }, [keyTable]);
  return groups && <HelpDialog groups={groups} close={() => setGroups(null)} />;
}

function HelpDialog({ groups, close }: { groups: KeyGroup[]; close: () => void }): ReactElement {
  const { keyTable } = useScreen();
  const [query, setQuery] = useState('');
  const titles = [...new Set(groups.map((group) => group.title))];
  const all = titles.flatMap((title) =>
    groups.flatMap((group) =>
      group.title === title ? group.bindings.map((binding) => ({ title, binding })) : [],
    ),
  );
  const found = all.filter(({ title, binding }) => matches(binding, title, query));
  const { index, select, bindings } = useSelection(found.length, { typing: true });
  const chosen = found.at(index)?.binding;

  // The key is pressed once the help has gone, so that it meets the game as it is then.
  const [picked, pick] = useState<string | null>(null);
  useKeys(
    t`Help`,
    [
      {
        keys: ['enter'],
        label: t`do it`,
        when: chosen && chosen.when !== false,
        run: () => pick(chosen?.keys[0] ?? null),
      },
      ...bindings,
      { keys: ['escape', '?'], label: t`close`, run: close },
    ].filter(() => picked === null),
    picked === null ? typingInto(query, (text) => (setQuery(text), select(0))) : {},
  );
  useLayoutEffect(() => {
    if (picked === null) return;
    close();
    keyTable.press(picked);
  }, [picked]);

  const draw: Draw = ({ width, height }) => {
    const listOf = (shown: typeof all, room: Size): Line[] =>
      drawTallList(
        shown,
        index,
        room,
        ({ binding }, inside) => drawBinding(binding, inside),
        ({ title }, previous) => (title === previous?.title ? [] : [strong(title)]),
      );
    // The dialog keeps the height of the whole list while that is searched.
    const list = { width, height: listOf(all, { width, height: height - 2 }).length };
    const label = line(muted(t`Search:`), ' ');
    const shown = found.length > 0 ? listOf(found, list) : [muted(t`No key matches that.`)];
    return [line(label, drawField(query, width - widthOf(label))), '', ...filled(shown, list)];
  };
  return (
    <Dialog title={t`Keys`} footnote={muted(t`ctrl+c quits · ctrl+z suspends`)} width={76} draw={draw} />
  );
}

function matches({ keys, label, help = '' }: Binding, title: string, query: string): boolean {
  const text = `${keyCaps(keys)} ${label} ${help} ${title}`.toLowerCase();
  return query
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}

function drawBinding({ keys, label, help: phrase = label, when }: Binding, width: number): Line[] {
  const help = uncapitalized(phrase);
  const rows = hanging(
    styled(keyCaps(keys), when === false ? STYLES.plain : STYLES.accent),
    help,
    HELP_COLUMN,
    width,
  );
  return when === false ? rows.map(muted) : rows;
}
