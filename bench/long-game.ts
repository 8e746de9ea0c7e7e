import { createPosition, legalCommands, type Command, type GameRecord, type Money } from '@freehold/engine';
import { playChecked } from '@freehold/engine/testing';

/** A classic game of four who buy what they land on, and are too rich ever to go bankrupt. */
export function longGame(maxRounds: number, startingCash: Money = 1e6): GameRecord {
  return playChecked(1, {
    position: createPosition({ players: ['Ada', 'Bo', 'Cy', 'Di'], options: { maxRounds, startingCash } }),
    choose: (state) =>
      legalCommands(state).find(({ type }) => ['roll', 'buy', 'end'].includes(type)) as Command,
  });
}

/** A game as it stood at a step. */
export function upTo({ header, entries }: GameRecord, step: number): GameRecord {
  if (entries.length < step) throw new Error(`The game has no step ${step}.`);
  return { header, entries: entries.slice(0, step) };
}
