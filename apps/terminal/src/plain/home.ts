import { formatText, wholeChart } from '@freehold/diagram';
import { foldRecord } from '@freehold/engine';
import { list, t, textOf } from '@freehold/i18n';
import { describeWhen } from '@freehold/narration';
import { newGame } from '@freehold/table';
import { problemOf } from '../files/failure.ts';
import { learnerOf, readCourse } from '../files/learner.ts';
import { EXAMPLE_GAME, pathTyped } from '../files/paths.ts';
import { openGameFile, printWarnings } from '../files/read-game.ts';
import { newSavedGame, openSavedGame, type SavedGame } from '../files/saved-game.ts';
import { latestUnfinished, listSaves, progressOf, type Save } from '../files/saves-list.ts';
import { firstWordOf } from '../table/keywords/keyword.ts';
import { lessonInFile, lessonNamed, puzzleNamed, type OpenedExercise } from '../table/learning/exercises.ts';
import { tellRules } from '../table/learning/guide.ts';
import { inWords, PLAIN_PAGE } from '../table/learning/page.ts';
import { drawLessons, drawProgress } from '../table/learning/progress.ts';
import { Conversation } from './conversation.ts';
import { exerciseInLines } from './exercise.ts';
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
  rules: how to play, or with a TOPIC one part of it
  learn: list the lessons, or with a number play one
  puzzle: the next puzzle; or give daily, mistakes or an ID
  progress: your results, and what to try next
  quit
To choose the rules and the players, see: freehold play --help`;

/** What a line leads to: a reply, or something that takes the conversation over. */
type Outcome = string | ((conversation: Conversation) => Promise<void>);

/** The menu of plain mode. It leads to one game, one replay, or some lessons or puzzles. */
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
      return rest ? opening(pathTyped(rest)) : t`Name a file, as in: open game.jsonl`;
    case 'replay': {
      if (!numbered && /^\d+$/.test(rest)) return NO_SUCH_GAME;
      const path = numbered?.path ?? (rest ? pathTyped(rest) : EXAMPLE_GAME);
      const { record, warnings } = await openGameFile(path);
      printWarnings(path, warnings);
      return (conversation) => replayInLines(record, 0, conversation);
    }
    case 'chart':
      return formatText(wholeChart()).trimEnd();
    case 'rules':
      return tellRules(foldRecord(newGame()), rest);
    case 'progress':
      return inWords(drawProgress(learnerOf(await readCourse()), PLAIN_PAGE));
    case 'learn':
      return rest ? exercising(await lessonNamed(rest)) : inWords(drawLessons(learnerOf(await readCourse())));
    case 'puzzle':
      return exercising(await puzzleNamed(rest));
  }
  return CHOICES;
}

async function opening(path: string): Promise<Outcome> {
  const own = await lessonInFile(path);
  return own ? exercising(own) : playing(await openSavedGame(path));
}

function exercising(opened: OpenedExercise): Outcome {
  return (conversation) => exerciseInLines(opened, conversation);
}

function playing(game: SavedGame): Outcome {
  return (conversation) => playSavedInLines(game, conversation);
}

function describeSave({ peek, tags, playedAt, path }: Save, place: number): string {
  const state = peek();
  if (typeof state === 'string') return `${place + 1}. ${path}: ${state}`;
  const names = list(
    state.players.map(({ name }) => name),
    'unit',
  );
  const progress = [textOf(progressOf(state)).replace(' ·', ','), ...tags()].join('. ');
  return t`${place + 1}. ${names}. ${progress}. Played ${describeWhen(playedAt, Date.now())}.`;
}
