import {
  foldRecord,
  isDeed,
  luckOf,
  takesBuildings,
  type GameRecord,
  type GameState,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { readSquare } from '../notation/squares.ts';
import { impossible, inside, reject } from '../problem.ts';
import { amount } from '../shape/scalars.ts';
import { quoted } from '../text/wording.ts';
import { holdingsIn } from './as-shown.ts';
import type { LessonFile } from './lesson-file-shape.ts';
import type { Evidence, Goal, Lesson } from './lesson.ts';
import { playMove } from './play-moves.ts';

/** Fits a file's lesson to the game that its position and moves give. */
export function lessonIn(file: LessonFile, record: GameRecord): Lesson {
  const state = foldRecord(record);
  const people = state.players.flatMap(({ bot, bankrupt }, seat) =>
    bot === null && !bankrupt ? [seat] : [],
  );
  if (people.length !== 1) impossible([], t`A lesson is for one person. Give every other player a bot.`);
  if (state.result) impossible([], t`The game is over before the lesson can begin.`);
  const { turns = 1, goal, evidence = [], ...words } = file;
  if (goal.rent && turns === 1 && state.turn.seat === people[0])
    impossible(
      ['goal', 'rent'],
      t`No rent can come in the person's own turn. Give the lesson more turns, as in turns: 2.`,
    );
  return {
    ...words,
    seat: people[0],
    turns,
    goal: inside(['goal'], () => goalIn(goal, state)),
    evidence: evidence.map((one, place) => inside(['evidence', place], () => evidenceIn(one, record))),
  };
}

function goalIn(file: LessonFile['goal'], { board, rules, layout }: GameState): Goal {
  if (Object.keys(file).length === 0)
    reject('missing-key', t`The goal is empty. Give it a key, such as owns or cash.`);
  const sum = (key: 'cash' | 'rent'): number | undefined =>
    file[key] === undefined
      ? undefined
      : inside([key], () => amount(0, undefined, board.currency).read(file[key], key));
  const owns = holdingsIn(file.owns ?? [], board).map(
    ({ square: name, houses: level = 0, mortgaged }, place) =>
      inside(['owns', place], () => {
        if (mortgaged) impossible([], t`A goal cannot ask for a deed to be mortgaged.`);
        const square = readSquare(name, board);
        const deed = board.squares[square];
        if (!isDeed(deed)) impossible([], t`${quoted(deed.name)} cannot be owned.`);
        if (level > 0 && (!takesBuildings(deed) || level > rules.topLevel))
          impossible([], t`${quoted(deed.name)} cannot take that many buildings.`);
        return { square, level };
      }),
  );
  if (file.inJail && layout.jail === null) impossible(['inJail'], t`This board has no jail.`);
  if (file.bankHouses !== undefined && rules.houses === 'unlimited')
    impossible(['bankHouses'], t`The bank never runs out of houses in this game.`);
  return { owns, cash: sum('cash'), rent: sum('rent'), inJail: file.inJail, bankHouses: file.bankHouses };
}

function evidenceIn(
  { label, moves, wins }: NonNullable<LessonFile['evidence']>[number],
  record: GameRecord,
): Evidence {
  const [state, luck] = [foldRecord(record), luckOf(record)];
  const steps = moves.map((move, place) =>
    inside(['moves', place], () => playMove(state, luck, move, place + 1)),
  );
  return { label, moves: steps.map(({ command }) => command), wins: wins / 100 };
}
