export type { TokenStore } from './keyring.ts';
export * from './lobby-client.ts';
export * from './own-profile.ts';
export * from './quick-match.ts';
export * from './room-client.ts';
export type { RoomStatus } from './room-status.ts';
export * from './server-calls.ts';
export * from './time.ts';
export { seatsHeld } from './tokens.ts';
