import { commandLabel } from '@freehold/narration';
import type { ReactElement } from 'react';
import { badgeOf } from '../../seats.ts';
import { Prompt, type Suggestion } from '../../../kit/forms/prompt.tsx';
import { useScreen } from '../../../kit/screen/use-screen.ts';
import { line } from '../../../kit/text/line.ts';
import { TABLE_KEYWORDS } from '../../keywords/table-keywords.ts';
import { completeLine, obey, readLine } from '../../keywords/typed-line.ts';
import type { Keyword } from '../../keywords/keyword.ts';

import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';

/** Takes any command in the notation, or one of the table's words, with completion. */
export function CommandLine(): ReactElement {
  const { table, view, actor, openDialog } = useGame();
  const { screens } = useScreen();
  const keepPaused = usePause();
  const words: Keyword[] = [...TABLE_KEYWORDS, { name: 'quit', help: 'leave the game', run: screens.back }];

  function suggest(text: string): Suggestion[] {
    // Of a long offer, the list shows only the part that is being typed.
    const settled = /^.*(\+|\b(give|get)\s)\s*/is.exec(text)?.[0].length ?? 0;
    return completeLine(text, view, actor, words).map((completed) => {
      if (settled > 0) return { text: completed, label: completed.slice(settled) };
      const meaning = readLine(completed, view, actor, words);
      if ('problem' in meaning) return { text: `${completed} `, label: completed };
      if ('command' in meaning) return { text: completed, note: commandLabel(view.state, meaning.command) };
      const wantsMore = meaning.word.takes !== undefined && meaning.rest === '';
      return { text: wantsMore ? `${completed} ` : completed, label: completed, note: meaning.word.help };
    });
  }
  function onAnswer(text: string): Promise<string | null> | null {
    if (text === '') return null;
    const meaning = readLine(text, view, actor, words);
    if ('word' in meaning && meaning.word.name === 'pause') keepPaused();
    return obey(meaning, { table, seat: actor, say: screens.tell });
  }

  const title = actor === null ? 'Command' : line(badgeOf(view.state, actor), ': command');
  return <Prompt isAtFoot {...{ title, suggest, onAnswer }} close={() => openDialog(null)} />;
}
