import { seededLuck } from '@freehold/engine';
import { FEATURES } from '../../packages/analysis/src/chances/features.ts';
import { HIDDEN, predict, WEIGHTS } from '../../packages/analysis/src/chances/network.ts';
import type { Sample, SampledGame } from './samples.ts';

const EPOCHS = 9;
const BATCH = 256;
const FIRST_RATE = 0.006;
const DECAY = 0.02;
/** The share of a sample's target that comes from later samples' targets, and in the end from who won. */
const LAMBDA = 0.7;
const MOST_PLAYERS = 8;

/**
 * Fits a network to some games by TD(λ), with AdamW on the cross-entropy. Who won says little about one early position,
 * so each sample is also drawn towards what the network makes of the positions that followed it.
 */
export function train(games: readonly SampledGame[], onEpoch: (loss: number) => void): number[] {
  const luck = seededLuck(1);
  const weights = Float64Array.from(
    { length: WEIGHTS },
    (_, place) => (luck.draw(0, place, 2001) - 1000) / 5000,
  );
  const samples = games.flatMap((game) => game.samples);
  const [slope, mean, square] = [0, 1, 2].map(() => new Float64Array(WEIGHTS));
  const batches = Math.floor(samples.length / BATCH);
  for (let epoch = 0, step = 1; epoch < EPOCHS; epoch++) {
    onEpoch(
      games.reduce((sum, game) => sum + aim(game, weights, epoch < 2 ? 1 : LAMBDA), 0) / samples.length,
    );
    for (let batch = 0; batch < batches; batch++, step++) {
      slope.fill(0);
      for (let pick = 0; pick < BATCH; pick++)
        addSlope(slope, weights, samples[luck.draw(1, step * BATCH + pick, samples.length)]);
      const rate = FIRST_RATE * (1 - step / (EPOCHS * batches + 1));
      const warming = Math.sqrt(1 - 0.999 ** step) / (1 - 0.9 ** step);
      for (let place = 0; place < WEIGHTS; place++) {
        mean[place] += 0.1 * (slope[place] - mean[place]);
        square[place] += 0.001 * (slope[place] ** 2 - square[place]);
        weights[place] -=
          rate * ((warming * mean[place]) / (Math.sqrt(square[place]) + 1e-8) + DECAY * weights[place]);
      }
    }
  }
  return [...weights];
}

/** Sets the targets of a game's samples, from its end backwards. Gives their cross-entropy against who won. */
function aim({ samples, won }: SampledGame, weights: Float64Array, lambda: number): number {
  let later = [...won];
  let loss = 0;
  for (const { seats, figures, target } of samples.toReversed()) {
    const chances = predict(weights, figures);
    later = later.map((chance) => lambda * chance);
    seats.forEach((seat, place) => {
      target[place] = later[seat] / lambda;
      later[seat] += (1 - lambda) * chances[place];
      loss -= won[seat] * Math.log(chances[place]);
    });
  }
  return loss;
}

const activations = new Float64Array(MOST_PLAYERS * HIDDEN);

function addSlope(slope: Float64Array, weights: Float64Array, { figures, target }: Sample): void {
  const chances = predict(weights, figures, activations);
  for (let player = 0; player < chances.length; player++) {
    const error = chances[player] - target[player];
    for (let unit = 0; unit <= HIDDEN; unit++) {
      let blame = error;
      if (unit < HIDDEN) {
        const output = activations[player * HIDDEN + unit];
        slope[WEIGHTS - HIDDEN + unit] += error * output;
        blame *= weights[WEIGHTS - HIDDEN + unit] * (1 - Math.abs(output)) ** 2;
      }
      for (let place = 0; place < FEATURES; place++)
        slope[unit * FEATURES + place] += blame * figures[player * FEATURES + place];
    }
  }
}
