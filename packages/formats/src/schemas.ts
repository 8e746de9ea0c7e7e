import { boardFileShape } from './board/board-file-shape.ts';
import { positionFileShape } from './position/position-file-shape.ts';
import type { JsonSchema } from './shape/shape.ts';

function schemaFile(title: string, schema: JsonSchema): JsonSchema {
  return { $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema };
}

/** The files of the `schemas` folder, made from the very definitions that read position files and board files. */
export const SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  'position.schema.json': schemaFile('Freehold position file', positionFileShape.schema),
  'board.schema.json': schemaFile('Freehold board file', boardFileShape.schema),
};
