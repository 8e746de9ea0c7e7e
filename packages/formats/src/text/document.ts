import { LIMITS } from '../limits.ts';
import { amend } from '../problem.ts';
import { assertSize, decode, type Content } from './decode.ts';

/** Reads a position or board file, and gives each rejection its line. The YAML library is loaded only here. */
export async function readDocument<Value>(
  content: Content,
  read: (value: unknown) => Value | Promise<Value>,
): Promise<Value> {
  assertSize(content, LIMITS.documentBytes, 'a position or board file');
  const { parseYaml } = await import('./yaml.ts');
  const document = parseYaml(decode(content));
  try {
    return await read(document.value);
  } catch (thrown) {
    return amend(thrown, ({ file, path = [] }) =>
      file === undefined ? { line: document.lineOf(path) } : {},
    );
  }
}
