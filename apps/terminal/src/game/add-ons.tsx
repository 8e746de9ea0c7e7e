import type { ComponentType } from 'react';
import { ReplayThisGame } from '../replay/replay-this-game.tsx';
import { Help } from '../review/help.tsx';
import { ReviewThisGame } from '../review/review-this-game.tsx';

/**
 * What every game screen has besides play itself. An add-on calls `useGame` and `useKeys`, and draws nothing, a `Panel`
 * in the side column, or a `Dialog`.
 */
export const ADD_ONS: readonly ComponentType[] = [ReviewThisGame, Help, ReplayThisGame];
