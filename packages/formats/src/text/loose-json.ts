/** Where the string that opens at `start` ends, or its line does. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** Where the comment that opens at `start` ends; `start` itself if none opens there. */
function endOfComment(text: string, start: number): number {
  const opener = text[start] === '/' && text[start - 1] !== ':' ? text[start + 1] : '';
  if (opener !== '/' && opener !== '*') return start;
  const end = text.indexOf(opener === '/' ? '\n' : '*/', start + 2);
  if (end < 0) return text.length;
  return opener === '/' ? end : end + 2;
}

/** JSON as people write it, with its comments and trailing commas blanked out. Every line keeps its number. */
export function tidyJson(text: string): string {
  const parts: string[] = [];
  let copied = 0;
  let comma = -1;
  const replace = (from: number, to: number, by: string): void => {
    parts.push(text.slice(copied, from), by);
    copied = to;
  };
  for (let at = 0; at < text.length;) {
    const mark = text[at];
    const afterComment = endOfComment(text, at);
    if (afterComment > at) {
      replace(at, afterComment, text.slice(at, afterComment).replace(/[^\n]+/g, ' '));
      at = afterComment;
      continue;
    }
    if (comma >= 0 && (mark === ']' || mark === '}')) parts[comma] = ' ';
    if (mark === ',') {
      replace(at, at + 1, ',');
      comma = parts.length - 1;
    } else if (mark > ' ') comma = -1;
    at = mark === '"' ? endOfString(text, at) : at + 1;
  }
  return parts.join('') + text.slice(copied);
}
