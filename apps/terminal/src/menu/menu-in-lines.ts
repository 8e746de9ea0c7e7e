import { describeWhen, textOf } from '@freehold/narration';
import { newGame } from '@freehold/table';
import { problemOf } from '../frame/failure-report.ts';
import { Conversation } from '../plain/conversation.ts';
import { playSavedInLines } from '../play/play.ts';
import { newSavedGame, openSavedGame, type SavedGame } from '../saves/saved-game.ts';
import { latestUnfinished, listSaves, progressOf, type Save } from '../saves/saves-list.ts';
import { firstWordOf } from '../words/word.ts';
import { pathTyped } from './paths.ts';

const SAVES_LISTED = 20;

const CHOICES = `Freehold. Type one of these:
  play: classic, against three computer players
  continue: the latest unfinished game, or with a number one of the saved games
  saved: list the saved games
  open FILE: a position file or a record
  quit
To choose the rules and the players, see: freehold play --help`;

/** The menu of plain mode. It leads to one game. */
export async function menuInLines(): Promise<void> {
  const conversation = new Conversation();
  conversation.say(CHOICES);
  for (let text; (text = await conversation.ask()) !== null && !/^\s*q(uit)?\s*$/i.test(text);) {
    const outcome = await answer(text).catch(problemOf);
    if (typeof outcome !== 'string') return playSavedInLines(outcome, conversation);
    conversation.say(outcome);
  }
  conversation.close();
}

/** The game that a line chooses, or the reply to it. */
async function answer(text: string): Promise<SavedGame | string> {
  const [word, rest] = firstWordOf(text);
  switch (word.toLowerCase()) {
    case 'play':
      return newSavedGame(newGame());
    case 'continue': {
      const save = rest ? listSaves()[Number(rest) - 1] : latestUnfinished(listSaves());
      return save ? openSavedGame(save.path) : 'There is no such game. Type saved for the list.';
    }
    case 'saved':
      return (
        listSaves().slice(0, SAVES_LISTED).map(describeSave).join('\n') || 'No game has been played yet.'
      );
    case 'open':
      return rest ? openSavedGame(pathTyped(rest)) : 'Name a file, as in: open game.jsonl';
    default:
      return CHOICES;
  }
}

function describeSave({ peek, playedAt, path }: Save, place: number): string {
  const state = peek();
  if (typeof state === 'string') return `${place + 1}. ${path}: ${state}`;
  const names = state.players.map(({ name }) => name).join(', ');
  return `${place + 1}. ${names}. ${textOf(progressOf(state)).replace(' ·', ',')}. Played ${describeWhen(playedAt, Date.now())}.`;
}
