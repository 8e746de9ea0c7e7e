/** Control characters other than the line feed, and the marks that reorder or break a line. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text that cannot steer a terminal: each control character is spelt as its escape, which is also valid in JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Prints text that cannot steer a terminal, and ends its line. */
export function printLine(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(printable(`${text}\n`));
}
