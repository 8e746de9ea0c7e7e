import { matchChoice } from '@freehold/formats';
import { useState, type ReactElement } from 'react';
import { Prompt, type Suggestion } from '../../kit/forms/prompt.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { Pane } from '../../kit/screen/pane.tsx';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { wrapped } from '../../kit/text/block.ts';
import { firstWordOf } from '../../table/keywords/keyword.ts';
import { chatRows } from './chat-rows.ts';
import { roomKeywords } from '../../table/room/room-keywords.ts';
import type { Visit } from '../../table/room/visit.ts';

const CHAT_WIDTH = 52;
const CHAT_ROWS = 10;

/** The keys that chat and that work a room, in its lobby and its game alike, and the prompt that is open. */
export function useRoomPrompts(
  visit: Visit,
  moveOn: (next: Visit) => void,
): { bindings: readonly Binding[]; prompt: ReactElement | null } {
  const { screens, area } = useScreen();
  const [open, setOpen] = useState<'chat' | 'room' | null>(null);
  const words = roomKeywords(visit, moveOn).filter(({ when }) => when());
  const close = (): void => setOpen(null);
  const say = (text: string): void => void screens.open(<Answer text={text} />);

  async function obey(text: string): Promise<string | null> {
    const [first, rest] = firstWordOf(text);
    if (!first) return null;
    const meant = matchChoice(
      first,
      words.map(({ name }) => name),
      'command',
    );
    if (!meant.ok) return meant.problem.message;
    return (await words.find(({ name }) => name === meant.value)?.run(rest, { say })) ?? null;
  }
  function suggest(text: string): Suggestion[] {
    const typed = text.trimStart().toLowerCase();
    const all = words.flatMap(({ name, takes, help, choices }): Suggestion[] =>
      typed.startsWith(`${name} `)
        ? (choices?.() ?? []).map((choice) => ({ text: `${name} ${choice}`, note: help }))
        : [{ text: takes ? `${name} ` : name, note: help }],
    );
    return all.filter((one) => one.text.toLowerCase().startsWith(typed));
  }

  const isOver = visit.room().phase === 'over';
  const shown = isOver ? 'finish' : undefined;
  const bindings: Binding[] = [
    { keys: ['T'], label: 'chat', shown, run: () => setOpen('chat') },
    {
      keys: ['/'],
      label: 'room',
      help: 'the room: links, stand-ins, the clock, the dice, a download',
      shown,
      run: () => setOpen('room'),
    },
  ];
  if (open === null) return { bindings, prompt: null };
  if (open === 'room')
    return { bindings, prompt: <Prompt title="Room" suggest={suggest} onAnswer={obey} close={close} /> };
  const said = chatRows(visit.client.status(), Math.min(CHAT_WIDTH, area.width - 4)).slice(
    -Math.max(1, Math.min(CHAT_ROWS, area.height - 6)),
  );
  const onAnswer = async (text: string): Promise<string | null> =>
    text === '' ? null : visit.room().you === null ? 'Only players can chat.' : obey(`say ${text}`);
  return { bindings, prompt: <Prompt title="Chat" above={said} onAnswer={onAnswer} close={close} /> };
}

/** Some lines with no border round them, so that a link can be selected and copied whole. */
function Answer({ text }: { text: string }): ReactElement {
  const { screens } = useScreen();
  useKeys('Room', [{ keys: ['enter', 'escape', 'q'], label: 'back', run: screens.back }]);
  return (
    <Pane
      flexGrow={1}
      draw={({ width }) => text.split('\n').flatMap((one) => [[], ...wrapped(one, width)])}
    />
  );
}
