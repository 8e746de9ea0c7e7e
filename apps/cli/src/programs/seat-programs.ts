import { NOBODY } from '@freehold/engine';
import type { Thinker } from '@freehold/table';
import { PROGRAM_BOT } from '@freehold/terminal/files';
import { ProgramPlayer } from './program-player.ts';

/** A table's thinker, with outside programs in some of its seats. */
export interface SeatedPrograms {
  readonly think: Thinker;
  /** Rejects with the first program's `Failure`, which should end the run. It never resolves. */
  readonly failed: Promise<never>;
  /** Ends the programs. */
  close(): Promise<void>;
}

/** Asks a seat's `program` where it has one, and `builtIn` everywhere else. `players` run by seat. */
export function seatPrograms(
  players: readonly { readonly program?: string }[],
  builtIn: Thinker,
): SeatedPrograms {
  const programPlayers = players.map(({ program }) =>
    program ? new ProgramPlayer(program, 'ignore') : null,
  );
  let fail: (failure: unknown) => void = () => {};
  const failed = new Promise<never>((_, reject) => (fail = reject));
  failed.catch(() => {});
  // After an undo the table asks again before the last answer is in, and a program takes one question at a time.
  let answered: Promise<unknown> = Promise.resolve();
  return {
    think(question) {
      const player = programPlayers[question.state.wait?.seat ?? NOBODY];
      if (!player || question.bot !== PROGRAM_BOT) return builtIn(question);
      const decided = answered.then(() => player.decide(question.state, 1));
      answered = decided.catch(fail);
      return decided.then((command) => ({ command, reason: null }));
    },
    failed,
    close: async () => void (await Promise.all(programPlayers.map((player) => player?.close()))),
  };
}
