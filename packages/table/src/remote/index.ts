export type { TokenStore } from './keyring.ts';
export * from './links.ts';
export * from './protocol.ts';
export * from './room-client.ts';
export * from './room-words.ts';
export * from './server-calls.ts';
export * from './time.ts';
export { seatsHeld } from './tokens.ts';
