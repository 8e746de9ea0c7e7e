import { MAX_AMOUNT } from '@freehold/engine';

const MEGABYTE = 1_000_000;

/** The most that a file or a command may hold. Past one of these, it is refused at once. */
export const LIMITS = {
  recordBytes: 200 * MEGABYTE,
  /** Steps and notes in a record, and moves or rolls in a position file. */
  steps: 500_000,
  /** A position file or a board file. */
  documentBytes: 4 * MEGABYTE,
  /** Its keys, values and punctuation marks, each of which costs the YAML library some hundreds of bytes. */
  tokens: 500_000,
  /** The characters of a link's fragment, and the record that it unpacks to. */
  linkLength: 64_000,
  linkBytes: 4 * MEGABYTE,
  nesting: 20,
  aliases: 1000,
  /** The values that a file's aliases may stand for in all. */
  aliasedValues: 100_000,
  playerName: 40,
  /** The name of a board, a square or a group. */
  name: 60,
  cardText: 400,
  cardsInDeck: 200,
  /** A lesson's texts, its turns, the ways to play that it compares, and the moves of each. */
  paragraph: 1200,
  lessonTurns: 100,
  lessonEvidence: 6,
  lessonMoves: 200,
  fewestSquares: 8,
  squares: 120,
  /** The rows and the columns of a sheet that hold something. */
  sheetRows: 1000,
  sheetColumns: 100,
  commandLength: 10_000,
  amount: MAX_AMOUNT,
} as const;
