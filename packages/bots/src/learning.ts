// What the script that teaches the judge needs of this package.
export { describe, FEATURES } from './judge/features.ts';
export { judgeWith, type Judged } from './judge/judge.ts';
export { masterWith } from './master/master.ts';
export { FIRST, PARTS, rectify, score, SECOND } from './judge/network.ts';
export { MOST_PLAYERS } from './judge/standing.ts';
