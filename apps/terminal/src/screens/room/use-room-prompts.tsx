import { t } from '@freehold/i18n';
import { obstacleToChat } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { Prompt, type Suggestion } from '../../kit/forms/prompt.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import { Pane } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { wrapped } from '../../kit/text/block.ts';
import { completeKeywords, obeyKeyword } from '../../table/keywords/keyword.ts';
import { roomKeywords } from '../../table/room/room-keywords.ts';
import type { Visit } from '../../table/room/visit.ts';
import { chatRows } from './chat-rows.ts';

const CHAT_WIDTH = 52;
const CHAT_ROWS = 10;

/** The keys that chat and that work a room, in its lobby and its game alike, and the prompt that is open. */
export function useRoomPrompts(
  visit: Visit,
  moveOn: (next: Visit) => void,
): { bindings: readonly Binding[]; prompt: ReactElement | null } {
  const { screens, area } = useScreen();
  const [open, setOpen] = useState<'chat' | 'room' | null>(null);
  const keywords = roomKeywords(visit, moveOn);
  const close = (): void => setOpen(null);
  const listener = { tell: (text: string): void => void screens.open(<Answer text={text} />) };
  const obey = (text: string): Promise<string | null> => obeyKeyword(text, keywords, listener);
  const suggest = (typed: string): Suggestion[] =>
    completeKeywords(typed, keywords, listener).map(({ text, keyword: { name, takes, help } }) => ({
      text: takes && text === name ? `${name} ` : text,
      note: help,
    }));

  const isOver = visit.room().phase === 'over';
  const shown = isOver ? 'finish' : undefined;
  const bindings: Binding[] = [
    { keys: ['T'], label: t`chat`, shown, run: () => setOpen('chat') },
    {
      keys: ['/'],
      label: t`room`,
      help: t`the room: links, stand-ins, muting, the dice, a download`,
      shown,
      run: () => setOpen('room'),
    },
  ];
  if (open === null) return { bindings, prompt: null };
  if (open === 'room')
    return { bindings, prompt: <Prompt title={t`Room`} suggest={suggest} onAnswer={obey} close={close} /> };
  const said = chatRows(visit.client.status(), Math.min(CHAT_WIDTH, area.width - 4)).slice(
    -Math.max(1, Math.min(CHAT_ROWS, area.height - 6)),
  );
  const onAnswer = async (text: string): Promise<string | null> =>
    text === '' ? null : (obstacleToChat(visit.room()) ?? obey(`say ${text}`));
  return { bindings, prompt: <Prompt title={t`Chat`} above={said} onAnswer={onAnswer} close={close} /> };
}

/** Some lines with no border round them, so that a link can be selected and copied whole. */
function Answer({ text }: { text: string }): ReactElement {
  const { screens } = useScreen();
  useKeys(t`Room`, [{ keys: ['enter', 'escape', 'q'], label: t`back`, run: screens.back }]);
  return (
    <Pane
      flexGrow={1}
      draw={({ width }) => text.split('\n').flatMap((one) => [[], ...wrapped(one, width)])}
    />
  );
}
