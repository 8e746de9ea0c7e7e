import { optionsFor, refusalOf, type Command, type GameState } from '@freehold/engine';
import { parseCommand, showJson } from '@freehold/formats';
import { describeRefusal } from '@freehold/narration';
import { Failure } from '@freehold/terminal/failure';
import { Program, type ErrorOutput } from './program.ts';

const LONGEST_QUOTE = 80;

/** The program that `exec:COMMAND` seats. It is started when it is first asked, and serves for many games. */
export class ProgramPlayer {
  readonly #command: string;
  readonly #errorOutput: ErrorOutput;
  #program: Program | null = null;
  #game: number | null = null;

  constructor(command: string, errorOutput: ErrorOutput) {
    this.#command = command;
    this.#errorOutput = errorOutput;
  }

  /** Its command for the awaited player in the numbered game. Anything but a legal one is a `Failure`. */
  async decide(state: GameState, game: number): Promise<Command> {
    const fail = (code: string, cause: string): never => {
      const place = `in game ${game}, at step ${state.step + 1}`;
      throw new Failure({ code, message: `${place}, the program "${this.#command}" ${cause}` });
    };
    const { board, rules, wait } = state;
    const setting = game === this.#game ? {} : { board, options: optionsFor(rules.name, rules) };
    this.#game = game;
    this.#program ??= new Program(this.#command, this.#errorOutput);
    const answer = await this.#program
      .ask(JSON.stringify({ ...showJson(state), game, ...setting }))
      .catch((error: Error) => fail('program-failed', error.message));

    const quote = JSON.stringify(
      answer.length > LONGEST_QUOTE ? `${answer.slice(0, LONGEST_QUOTE)}…` : answer,
    );
    const parsed = parseCommand(answer, state, wait?.seat);
    if (!parsed.ok)
      return fail('program-refused', `wrote ${quote}, which is no command: ${parsed.problem.message}`);
    const command = parsed.value;
    if (command.seat !== wait?.seat) fail('program-refused', `wrote ${quote}, a move for another player.`);
    const refusal = refusalOf(state, command);
    if (refusal)
      fail(
        'program-refused',
        `wrote ${quote}, which was refused: ${describeRefusal(state, command, refusal)}`,
      );
    return command;
  }

  /** Ends the program, if it was started. */
  async close(): Promise<void> {
    await this.#program?.close();
  }
}
