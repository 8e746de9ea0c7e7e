export * from './errors.ts';
export * from './links.ts';
export * from './messages.ts';
