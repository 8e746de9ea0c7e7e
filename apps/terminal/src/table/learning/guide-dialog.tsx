import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { guideTo, type TopicName } from '@freehold/learning/guide';
import { useState, type ReactElement } from 'react';
import { Reader } from '../../kit/screen/reader.tsx';
import { drawGuide } from './guide.ts';

interface GuideDialogProps {
  readonly game: Pick<GameState, 'board' | 'rules'>;
  /** The topic to open at. */
  readonly at?: TopicName;
  readonly close: () => void;
}

/** How to play a game. */
export function GuideDialog({ game, at, close }: GuideDialogProps): ReactElement {
  const [guide] = useState(() => guideTo(game));
  const before = guide.topics.slice(
    0,
    Math.max(
      guide.topics.findIndex(({ name }) => name === at),
      0,
    ),
  );
  return (
    <Reader
      title={t`How to play`}
      width={78}
      rows={({ width }) => drawGuide(guide, width)}
      first={({ width }) =>
        before.length > 0 ? drawGuide({ ...guide, topics: before }, width).length + 1 : 0
      }
      bindings={[{ keys: ['escape', 'q', 'g', 'enter'], label: t`close`, run: close }]}
    />
  );
}
