import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { amend } from '../problem.ts';
import { assertSize, decode, type Content } from './decode.ts';
import { otherFormatOf } from './other-formats.ts';
import type { Document } from './yaml.ts';

/** Reads a position or board file, and gives each rejection its line. The YAML library is loaded only here. */
export async function readDocument<Value>(
  content: Content,
  read: (value: unknown) => Value | Promise<Value>,
): Promise<Value> {
  assertSize(content, LIMITS.documentBytes, t`a position or board file`);
  const { parseYaml } = await import('./yaml.ts');
  const text = decode(content);
  let document: Document | undefined;
  try {
    document = parseYaml(text);
    return await read(document.value);
  } catch (thrown) {
    const format = otherFormatOf(text);
    const message =
      format && t`This looks like ${format}. Position and board files are YAML or JSON, in plain text.`;
    return amend(thrown, ({ file, path = [] }) => {
      if (message) return { message, line: 1 };
      return document && file === undefined ? { line: document.lineOf(path) } : {};
    });
  }
}
