export { counted, locale, meaning, say, sayMeaning, t, useLanguage } from './catalogue.ts';
export * from './choices.ts';
export * from './formats.ts';
export * from './language.ts';
export { plural } from './message.ts';
export * from './phrase.ts';
export * from './translator.ts';
