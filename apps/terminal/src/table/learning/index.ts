// What the command line uses of the guide, the exercises and the player's progress.
export { learnerOf, readCourse } from '../../files/learner.ts';
export * from './exercises.ts';
export { drawGuide } from './guide.ts';
export * from './progress.ts';
