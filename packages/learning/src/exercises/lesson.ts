import { bankStock, foldRecord, isStep, type Fact, type GameRecord, type GameState } from '@freehold/engine';
import { readGame, type Lesson } from '@freehold/formats';
import { asPhrase, formatNumber, plural, say, t, translator } from '@freehold/i18n';
import { describeLevel, describeProblem, jailName, money, square } from '@freehold/narration';
import type { Exercise, Outcome } from './exercise.ts';

const translate = translator('lesson words');

/** A lesson with the game that it starts from. */
export interface OpenLesson {
  /** For a built-in one, the name of its file without its number and its ending. */
  readonly id: string | null;
  readonly lesson: Lesson;
  readonly record: GameRecord;
}

/** A lesson of the course. */
export interface BuiltInLesson extends OpenLesson {
  readonly id: string;
}

/** How many whole games lie behind each figure of a built-in lesson. */
export const GAMES_OF_EVIDENCE = 2000;

/** Reads the course from the texts of its files, by their paths. A file's number gives its place. */
export function readLessons(files: Readonly<Record<string, string>>): Promise<BuiltInLesson[]> {
  return Promise.all(
    Object.keys(files)
      .sort()
      .map(async (path) => {
        const read = await readGame(files[path], path, { seed: 0 });
        if (!read.ok) throw new Error(`${path}:${read.problem.line}: ${describeProblem(read.problem)}`);
        const { record, lesson } = read.value;
        if (!lesson) throw new Error(`${path} has no lesson.`);
        const [title, intro, task, hint, advice] = [
          lesson.title,
          lesson.intro,
          lesson.task,
          lesson.hint,
          lesson.advice,
        ].map((words) => words && (translate(words) ?? words)) as string[];
        const evidence = lesson.evidence.map((one) => ({ ...one, label: translate(one.label) ?? one.label }));
        const id = path.replace(/^.*[/\\]|\.yaml$/g, '').replace(/^\d+-/, '');
        return { id, record, lesson: { ...lesson, title, intro, task, hint, advice, evidence } };
      }),
  );
}

/** A lesson, ready to be played. */
export function openLesson({ id, lesson, record }: OpenLesson): Exercise {
  const factsSince = ({ entries }: GameRecord): Fact[] =>
    entries.slice(record.entries.length).flatMap((entry) => (isStep(entry) ? entry.facts : []));
  const isFinal = (fact: Fact): boolean =>
    fact.type === 'game-ended' || (fact.type === 'went-bankrupt' && fact.seat === lesson.seat);
  const basis = id
    ? t`Each chance comes from ${formatNumber(GAMES_OF_EVIDENCE)} whole games, with expert in every seat.`
    : t`The lesson's author gives these chances of winning.`;
  return {
    kind: 'lesson',
    id,
    title: lesson.title,
    intro: lesson.intro,
    hint: lesson.hint,
    task: asPhrase(lesson.task),
    record,
    isDone(played) {
      const facts = factsSince(played);
      return (
        facts.some(isFinal) || facts.filter(({ type }) => type === 'turn-started').length >= lesson.turns
      );
    },
    outcomeOf(played) {
      const checks = checksOf(lesson, foldRecord(played ?? record), factsSince(played ?? record));
      const isSuccess = played !== null && checks.every(({ isMet }) => isMet);
      const said = isSuccess ? lesson.advice : lesson.hint;
      const rows = (isSuccess ? lesson.evidence : []).map(({ label, wins }, place) => ({
        label: asPhrase(label),
        chance: wins,
        isRight: place === 0,
        note: null,
      }));
      return {
        isSuccess,
        headline: isSuccess ? t`Well done` : t`Not quite`,
        checks,
        advice: said ? [asPhrase(said)] : [],
        rows,
        reasons: [],
        basis: rows.length > 0 ? basis : null,
      };
    },
    entryFor: ({ isSuccess }, at) => (id !== null && isSuccess ? { type: 'lesson', id, at } : null),
  };
}

function checksOf({ goal, seat }: Lesson, state: GameState, facts: readonly Fact[]): Outcome['checks'] {
  const { cash, inJail, bankrupt } = state.players[seat];
  const rent = facts.reduce(
    (sum, fact) => sum + (fact.type === 'paid' && fact.for === 'rent' && fact.to === seat ? fact.amount : 0),
    0,
  );
  return [
    bankrupt && { label: say`Stay in the game`, isMet: false },
    ...goal.owns.map(({ square: deed, level }) => ({
      label:
        level > 0
          ? say`Have ${describeLevel(level)} on ${square(state, deed)}`
          : state.mortgaged[deed]
            ? say`Own ${square(state, deed)}, unmortgaged`
            : say`Own ${square(state, deed)}`,
      isMet: state.owners[deed] === seat && !state.mortgaged[deed] && state.levels[deed] >= level,
    })),
    goal.rent !== undefined && {
      label: say`Collect ${money(state, goal.rent)} in rent`,
      isMet: rent >= goal.rent,
    },
    goal.cash !== undefined && {
      label: say`Have ${money(state, goal.cash)} or more`,
      isMet: cash >= goal.cash,
    },
    goal.inJail !== undefined && {
      label: goal.inJail ? say`Be in ${jailName(state)}` : say`Be out of ${jailName(state)}`,
      isMet: inJail === goal.inJail,
    },
    goal.bankHouses !== undefined && {
      label:
        goal.bankHouses === 0
          ? say`Leave the bank no house`
          : say`Leave the bank ${plural(goal.bankHouses, '# house', '# houses')} at most`,
      isMet: bankStock(state, 'house') <= goal.bankHouses,
    },
  ].filter((check) => check !== false);
}
