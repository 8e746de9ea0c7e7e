import { t } from '@freehold/i18n';
import { visit, type Document, type YAMLError } from 'yaml';

const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}' };

/** The parser's errors, by their code or wording, and what to tell a person instead. The first that fits is told. */
const CAUSES: readonly [RegExp, string][] = [
  [/^TAB_AS_INDENT/, t`indent with spaces, not tabs.`],
  [/^BAD_DQ_ESCAPE/, t`text that holds a backslash needs single quotes, or none.`],
  [/^BAD_INDENT|without -|A block seq/, t`this line is indented wrongly, or lacks a dash and a space.`],
  [/^BLOCK_AS_IMPLICIT/, t`the next line is indented too far, or text that holds a colon needs quotes.`],
  [
    /^BLOCK_IN_FLOW|Missing ,|flow-...-start/,
    t`a comma is missing on this line, or at the end of the one before.`,
  ],
  [/Implicit/, t`each key needs a colon and a space after it.`],
];
const OUT_OF_PLACE = t`a mark is out of place. Check the commas and brackets, and put text with signs in quotes.`;

/** A syntax error in plain words, and where its cause lies. The document must have kept its source tokens. */
export function explain(
  document: Document,
  { code, message, pos }: YAMLError,
): { cause: string; offset: number } {
  const [, cause = OUT_OF_PLACE] = CAUSES.find(([sign]) => sign.test(`${code} ${message}`)) ?? [];
  let found = { cause, offset: pos[0] };
  // The parser notices an open quote or bracket only where it gives up, which may be the end of the file.
  visit(document, {
    Node(_, { srcToken: token }) {
      if (!token || token.offset > pos[0]) return;
      const { offset } = token;
      if (token.type === 'flow-collection') {
        const { source } = token.start;
        const isOpen = /end with/.test(message) && token.end[0]?.source !== CLOSERS[source];
        if (isOpen)
          found = {
            offset,
            cause: t`a ${source} on this line is never closed, or what it holds is not indented.`,
          };
      } else if (token.type === 'single-quoted-scalar' || token.type === 'double-quoted-scalar') {
        const isOpen = offset + token.source.length >= pos[0] && !/^(["']).*\1$/.test(token.source);
        if (isOpen) found = { offset, cause: t`a ${token.source[0]} on this line is never closed.` };
      }
    },
  });
  return found;
}
