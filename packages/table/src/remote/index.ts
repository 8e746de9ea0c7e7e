export type { TokenStore } from './keyring.ts';
export * from './room-client.ts';
export * from './server-calls.ts';
export * from './time.ts';
export { seatsHeld } from './tokens.ts';
