import { formatNumber, t } from '@freehold/i18n';
import { reject } from '../problem.ts';

/** A file as it was read, or as text that is already decoded. */
export type Content = string | Uint8Array;

/** What Windows-1252 puts at bytes 0x80 to 0x9F. Some versions of Node decode these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED = 200;
/** How .xlsx, .ods and .numbers files start, and .xls files. */
const WORKBOOKS = ['PK\x03\x04', 'ÐÏ\x11à'];

/** Refuses a file that is larger than its kind may be. */
export function assertSize(content: Content, limit: number, kind: string): void {
  if (content.length <= limit) return;
  reject('past-limit', t`The file is too large: ${kind} may be ${formatNumber(limit / 1e6)} MB at most.`);
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with plain line feeds and no byte-order mark. */
export function decode(content: Content): string {
  const text = typeof content === 'string' ? content : decodeBytes(content);
  if (WORKBOOKS.some((mark) => text.startsWith(mark))) {
    const message = t`This is not a text file. If it is a spreadsheet, such as an .xlsx, save or export it as CSV, and open that.`;
    reject('not-text', message);
  }
  if (text.slice(0, SNIFFED).includes('\0')) {
    reject('not-text', t`This is not a text file. Save it as plain text, in UTF-8.`);
  }
  const unmarked = text.replace(/^\ufeff+/, '');
  return withoutFence(unmarked.includes('\r') ? unmarked.replace(/\r\r?\n|\r/g, '\n') : unmarked);
}

/** A file pasted from a message may still have its Markdown fence. Every line keeps its number. */
function withoutFence(text: string): string {
  return /^\s*```/.test(text) ? text.replace(/^```[a-z]* *$/gim, '') : text;
}

function decodeBytes(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const whole = asUtf8(bytes);
  if (whole !== null) return whole;
  return asTornRecord(bytes) ?? asWindows1252(bytes);
}

/** Without a byte-order mark, UTF-16 shows by the zero half of its first letter. */
function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return null;
}

function asUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** A record that was cut off in the middle of a character is still UTF-8. */
function asTornRecord(bytes: Uint8Array): string | null {
  const lastLine = bytes.lastIndexOf(0x0a) + 1;
  if (lastLine === 0 || bytes[lastLine] !== 0x7b || bytes.at(-1) === 0x7d) return null;
  const head = asUtf8(bytes.subarray(0, lastLine));
  return head === null ? null : head + new TextDecoder().decode(bytes.subarray(lastLine));
}

function asWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('latin1').decode(bytes);
  return text.replace(/^ï»¿/, '').replace(/[\x80-\x9f]/g, (mark) => WINDOWS_1252[mark.charCodeAt(0) - 0x80]);
}
