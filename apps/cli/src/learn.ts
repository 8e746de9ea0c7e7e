import { openApp } from '@freehold/terminal';
import { drawProgress, learnerOf, lessonNamed, readCourse } from '@freehold/terminal/learning';
import { printReport } from './report/print-report.ts';

/** The flags of `freehold learn`. */
export interface LearnFlags {
  readonly plain?: boolean;
}

/** Runs `freehold learn`. */
export async function learn(lesson: string | undefined, flags: LearnFlags): Promise<void> {
  await openApp(
    lesson === undefined ? { screen: 'learn' } : { screen: 'exercise', opened: await lessonNamed(lesson) },
    flags,
  );
}

/** Runs `freehold progress`. */
export async function progress(): Promise<void> {
  const learner = learnerOf(await readCourse());
  printReport((page) => drawProgress(learner, page));
}
