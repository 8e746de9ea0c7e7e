import { say, t } from '@freehold/i18n';
import { commandLabel, player } from '@freehold/narration';
import type { ReactElement } from 'react';
import { Prompt, type Suggestion } from '../../../kit/forms/prompt.tsx';
import { useScreen } from '../../../kit/screen/use-screen.ts';
import { TABLE_KEYWORDS } from '../../keywords/table-keywords.ts';
import { completeLine, obey, readLine } from '../../keywords/typed-line.ts';
import { drawWithPieces } from '../../phrase.ts';
import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';

/** Takes any command in the notation, or one of the table's keywords, with completion. */
export function CommandLine(): ReactElement {
  const { table, view, actor, closeDialog, tell } = useGame();
  const { screens } = useScreen();
  const keepPaused = usePause();
  const keywords = [...TABLE_KEYWORDS, { name: 'quit', help: t`leave the game`, run: screens.back }];
  const typist = { table, view, seat: actor, tell };

  function suggest(text: string): Suggestion[] {
    // Of a long offer, the list shows only the part that is being typed.
    const settled = /^.*(\+|\b(give|get)\s)\s*/is.exec(text)?.[0].length ?? 0;
    return completeLine(text, keywords, typist).map((completed) => {
      if (settled > 0) return { text: completed, label: completed.slice(settled) };
      const typed = readLine(completed, keywords, typist);
      if ('problem' in typed) return { text: `${completed} `, label: completed };
      if ('command' in typed) return { text: completed, note: commandLabel(view.state, typed.command) };
      const wantsMore = typed.keyword.takes !== undefined && typed.rest === '';
      return { text: wantsMore ? `${completed} ` : completed, label: completed, note: typed.keyword.help };
    });
  }

  function onAnswer(text: string): Promise<string | null> | null {
    if (text === '') return null;
    const typed = readLine(text, keywords, typist);
    if ('keyword' in typed && typed.keyword.name === 'pause') keepPaused();
    return obey(typed, typist);
  }

  const title =
    actor === null ? t`Command` : drawWithPieces(view.state, say`${player(view.state, actor)}: command`);
  return <Prompt isAtFoot {...{ title, suggest, onAnswer }} close={closeDialog} />;
}
