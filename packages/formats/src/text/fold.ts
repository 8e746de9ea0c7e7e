/** Letters that carry their accent in their shape, so that Unicode does not take them apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
};

/** The words of a name, without case, accents or punctuation. Pictures count as letters. */
export function foldedWords(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Variation_Selector}|['’`]/gu, '')
    .replace(/[ßæœøđłıς]/g, (letter) => PLAIN_LETTERS[letter])
    .split(/[^\p{L}\p{M}\p{N}\p{So}]+/u)
    .filter((word) => word !== '');
}

/** A name as it is compared: `St. Zoë's` and `stzoes` fold alike. */
export function fold(text: string): string {
  return foldedWords(text).join('');
}

/** A name as it is kept: accents composed, and no stray spaces or pasted direction marks. */
export function cleanName(text: string): string {
  return text
    .replace(/[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether text holds characters that could steer a terminal or reorder a line. */
export function hasControls(text: string): boolean {
  return /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(text);
}
