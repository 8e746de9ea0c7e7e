import { formatText, wholeChart } from '@freehold/diagram';
import { list, t, textOf } from '@freehold/i18n';
import { describeWhen } from '@freehold/narration';
import { newGame } from '@freehold/table';
import { problemOf } from '../files/failure.ts';
import { EXAMPLE_GAME, pathTyped } from '../files/paths.ts';
import { openGameFile, printWarnings } from '../files/read-game.ts';
import { newSavedGame, openSavedGame, type SavedGame } from '../files/saved-game.ts';
import { latestUnfinished, listSaves, progressOf, type Save } from '../files/saves-list.ts';
import { firstWordOf } from '../table/keywords/keyword.ts';
import { Conversation } from './conversation.ts';
import { playSavedInLines } from './play.ts';
import { replayInLines } from './replay.ts';

const SAVES_LISTED = 20;
const NO_SUCH_GAME = t`There is no such game. Type saved for the list.`;

const CHOICES = t`Freehold. Type one of these:
  play: classic, against three computer players
  continue: the latest unfinished game, or with a number one of the saved games
  saved: list the saved games
  open FILE: a position file or a record
  replay: step through the latest game or else an example; or give a saved game's number, or a FILE
  chart: the statechart that runs every game
  quit
To choose the rules and the players, see: freehold play --help`;

/** What a line leads to: a reply, or something that takes the conversation over. */
type Outcome = string | ((conversation: Conversation) => Promise<void>);

/** The menu of plain mode. It leads to one game or one replay. */
export async function homeInLines(): Promise<void> {
  const conversation = new Conversation();
  conversation.tell(CHOICES);
  for (let text; (text = await conversation.ask()) !== null && !/^\s*q(uit)?\s*$/i.test(text);) {
    const outcome = await answer(text).catch(problemOf);
    if (typeof outcome !== 'string') return outcome(conversation);
    conversation.tell(outcome);
  }
  conversation.close();
}

async function answer(text: string): Promise<Outcome> {
  const [word, rest] = firstWordOf(text);
  const numbered = listSaves()[Number(rest || 1) - 1];
  switch (word.toLowerCase()) {
    case 'play':
      return playing(newSavedGame(newGame()));
    case 'continue': {
      const save = rest ? numbered : latestUnfinished(listSaves());
      return save ? playing(await openSavedGame(save.path)) : NO_SUCH_GAME;
    }
    case 'saved':
      return (
        listSaves().slice(0, SAVES_LISTED).map(describeSave).join('\n') || t`No game has been played yet.`
      );
    case 'open':
      return rest ? playing(await openSavedGame(pathTyped(rest))) : t`Name a file, as in: open game.jsonl`;
    case 'replay': {
      if (!numbered && /^\d+$/.test(rest)) return NO_SUCH_GAME;
      const path = numbered?.path ?? (rest ? pathTyped(rest) : EXAMPLE_GAME);
      const { record, warnings } = await openGameFile(path);
      printWarnings(path, warnings);
      return (conversation) => replayInLines(record, 0, conversation);
    }
    case 'chart':
      return formatText(wholeChart()).trimEnd();
  }
  return CHOICES;
}

function playing(game: SavedGame): Outcome {
  return (conversation) => playSavedInLines(game, conversation);
}

function describeSave({ peek, playedAt, path }: Save, place: number): string {
  const state = peek();
  if (typeof state === 'string') return `${place + 1}. ${path}: ${state}`;
  const names = list(
    state.players.map(({ name }) => name),
    'unit',
  );
  const progress = textOf(progressOf(state)).replace(' ·', ',');
  return t`${place + 1}. ${names}. ${progress}. Played ${describeWhen(playedAt, Date.now())}.`;
}
