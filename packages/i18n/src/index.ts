export * from './catalogue.ts';
export * from './formats.ts';
export { plural } from './message.ts';
export * from './phrase.ts';
