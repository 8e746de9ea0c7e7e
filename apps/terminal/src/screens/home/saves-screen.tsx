import { describeWhen, RULE_SET_CAPTIONS } from '@freehold/narration';
import { useState, type ReactElement } from 'react';
import { problemOf } from '../../files/failure-report.ts';
import { isLocked } from '../../files/lock.ts';
import { listSaves, progressOf, removeSave, type Save } from '../../files/saves-list.ts';
import { Confirm } from '../../kit/forms/confirm.tsx';
import { listRow, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/page.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { filled, windowed } from '../../kit/text/block.ts';
import { fitted, joined, line, muted, spread, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../../table/phrase.ts';
import { toPlayFile, toReplayFile, useRouter } from '../../table/routes.ts';
import { nameOf } from '../../table/seats.ts';

/** Every saved game, to go on with, look at again or delete. */
export function SavesScreen(): ReactElement {
  const { screens } = useScreen();
  const go = useRouter('replace');
  const [saves, setSaves] = useState(listSaves);
  const [doomed, setDoomed] = useState<Save | null>(null);
  const { index, bindings } = useSelection(saves.length);
  const chosen = saves.at(index);
  const when = chosen !== undefined;
  useKeys('Saved games', [
    { keys: ['enter'], label: 'open', when, run: () => chosen && go(toPlayFile(chosen.path)) },
    { keys: ['r'], label: 'replay', when, run: () => chosen && go(toReplayFile(chosen.path)) },
    {
      keys: ['v'],
      label: 'review',
      when,
      run: () => chosen && go(toReplayFile(chosen.path, { panel: 'review' })),
    },
    ...bindings,
    {
      keys: ['d'],
      label: chosen?.isElsewhere ? 'forget' : 'delete',
      when,
      run: () => setDoomed(chosen ?? null),
    },
    { keys: ['escape', 'q'], label: 'back', run: screens.back },
  ]);

  function remove(save: Save): void {
    try {
      removeSave(save);
    } catch (thrown) {
      screens.tell(problemOf(thrown));
    }
    setSaves(listSaves());
  }

  const draw: Draw = ({ width, height }) => {
    if (!chosen) return [muted('No game has been played yet.')];
    const list = { width, height: height - 2 };
    const rows = windowed([...saves.keys()], index, list.height).map((at) =>
      listRow(drawSave(saves[at], width - 2), at === index, width),
    );
    return [...filled(rows, list), '', muted(chosen.path)];
  };
  const question = doomed?.isElsewhere
    ? 'Take this game off the list? Its file stays.'
    : 'Delete this game for good?';
  return (
    <>
      <Page title="Saved games" note={when && muted(`${index + 1} of ${saves.length}`)} draw={draw} />
      {doomed && (
        <Confirm
          title="Saved games"
          question={[question, muted(doomed.path)]}
          onYes={() => remove(doomed)}
          close={() => setDoomed(null)}
        />
      )}
    </>
  );
}

/** A saved game as one row: who plays, how far it has come, and when. */
export function drawSave({ path, playedAt, peek }: Save, width: number): Line {
  const state = peek();
  const when = muted(
    fitted(isLocked(path) ? 'being played' : describeWhen(playedAt, Date.now()), 14, 'right'),
  );
  if (typeof state === 'string') return spread(styled(state, STYLES.bad), when, width);
  const names = joined(
    state.players.map((_, seat) => nameOf(state, seat)),
    ', ',
  );
  const rules = muted(fitted(RULE_SET_CAPTIONS[state.rules.name].label, 9));
  return width < 64
    ? spread(names, when, width)
    : spread(names, line(rules, fitted(drawPhrase(progressOf(state)), 26), when), width);
}
