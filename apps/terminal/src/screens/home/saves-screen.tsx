import { list, t } from '@freehold/i18n';
import { describeWhen, player, RULE_SET_CAPTIONS } from '@freehold/narration';
import { MINUTE_MS } from '@freehold/table';
import { useState, type ReactElement } from 'react';
import { problemOf } from '../../files/failure.ts';
import { isLocked } from '../../files/lock.ts';
import { listSaves, progressOf, removeSave, type Save } from '../../files/saves-list.ts';
import { Confirm } from '../../kit/forms/confirm.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import { drawList, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { filled } from '../../kit/text/block.ts';
import { fitted, line, muted, spread, styled, widthOf, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../../table/phrase.ts';
import { toPlayFile, toReplayFile, useRouter } from '../../table/routes.ts';

/** Every saved game, to go on with, look at again or delete. */
export function SavesScreen(): ReactElement {
  const { screens } = useScreen();
  const go = useRouter('replace');
  const [saves, setSaves] = useState(listSaves);
  const [doomed, setDoomed] = useState<Save | null>(null);
  const { index, bindings } = useSelection(saves.length);
  const chosen = saves.at(index);
  const onChosen = (key: string, label: string, act: (save: Save) => void): Binding => ({
    keys: [key],
    label,
    when: chosen !== undefined,
    run: () => chosen && act(chosen),
  });

  useKeys(t`Saved games`, [
    onChosen('enter', t`open`, ({ path }) => go(toPlayFile(path))),
    onChosen('r', t`replay`, ({ path }) => go(toReplayFile(path))),
    onChosen('v', t`review`, ({ path }) => go(toReplayFile(path, { panel: 'review' }))),
    ...bindings,
    onChosen('d', chosen?.isElsewhere ? t`forget` : t`delete`, setDoomed),
    { keys: ['escape', 'q'], label: t`back`, run: screens.back },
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
    if (!chosen) return [muted(t`No game has been played yet.`)];
    const room = { width, height: height - 2 };
    const rows = drawList(saves, index, room, (save) => drawSave(save, width - 2));
    return [...filled(rows, room), '', muted(chosen.path)];
  };
  const question = doomed?.isElsewhere
    ? t`Take this game off the list? Its file stays.`
    : t`Delete this game for good?`;
  return (
    <>
      <Page title={t`Saved games`} note={chosen && muted(t`${index + 1} of ${saves.length}`)} draw={draw} />
      {doomed && (
        <Confirm
          title={t`Saved games`}
          question={[question, muted(doomed.path)]}
          onYes={() => remove(doomed)}
          close={() => setDoomed(null)}
        />
      )}
    </>
  );
}

const RULES_WIDTH = Math.max(...Object.values(RULE_SET_CAPTIONS).map(({ label }) => widthOf(label))) + 1;
const WHEN_WIDTH = Math.max(14, widthOf(describeWhen(0, 59 * MINUTE_MS)));

/** A saved game as one row: who plays, how far it has come, and when. */
export function drawSave({ path, playedAt, peek, tags }: Save, width: number): Line {
  const state = peek();
  const when = muted(
    fitted(isLocked(path) ? t`being played` : describeWhen(playedAt, Date.now()), WHEN_WIDTH, 'right'),
  );
  if (typeof state === 'string') return spread(styled(state, STYLES.bad), when, width);
  const seated = state.players.map((_, seat) => player(state, seat));
  const names = line(
    ...tags().map((tag) => styled(`[${tag}] `, STYLES.accent)),
    drawPhrase(list(seated, 'unit')),
  );
  const rules = muted(fitted(RULE_SET_CAPTIONS[state.rules.name].label, RULES_WIDTH));
  const progress = drawPhrase(progressOf(state));
  return width < 64
    ? spread(names, when, width)
    : spread(
        names,
        line(rules, fitted(progress, Math.max(26, Math.min(widthOf(progress) + 1, 34))), when),
        width,
      );
}
