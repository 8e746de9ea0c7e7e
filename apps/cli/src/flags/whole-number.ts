import { InvalidArgumentError } from 'commander';

/** A reader for a flag whose value is a whole number in a range. Thousands may be grouped: `10,000` or `10_000`. */
export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const isWhole = /^-?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim());
    const value = Number(text.replace(/[,_]/g, ''));
    if (isWhole && value >= least && value <= most) return value;
    const isOpenEnded = most === Number.MAX_SAFE_INTEGER && !(value > most);
    throw new InvalidArgumentError(
      `It must be a whole number ${isOpenEnded ? `of ${least} or more` : `from ${least} to ${most}`}.`,
    );
  };
}
