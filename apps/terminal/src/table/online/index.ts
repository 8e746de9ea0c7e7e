export { profileOn } from '../../files/kept-profile.ts';
export * from '../room/visit.ts';
export { drawLobby, drawProfile, drawRatings } from './listings.ts';
