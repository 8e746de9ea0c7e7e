export * from './errors.ts';
export * from './links.ts';
export * from './lobby.ts';
export * from './messages.ts';
export * from './profiles.ts';
