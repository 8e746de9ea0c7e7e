export * from './address.ts';
export * from './answers.ts';
export * from './labels.ts';
export * from './picture.ts';
export * from './question.ts';
export * from './rows.ts';
