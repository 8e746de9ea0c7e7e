import type { SpeedFace } from '@freehold/engine';
import { orWord, whole } from '../shape/scalars.ts';
import type { Shape } from '../shape/shape.ts';

/** A face of the speed die. */
export const speedFace = orWord(whole(1, 3), { bus: 'bus', scout: 'scout' } as const) as Shape<SpeedFace>;
