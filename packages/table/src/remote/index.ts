export * from './links.ts';
export * from './protocol.ts';
export { lookAtRoom, openRoom, originForFriends } from './requests.ts';
export * from './room-client.ts';
export * from './room-words.ts';
export * from './time.ts';
