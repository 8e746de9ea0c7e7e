// Writes the manual's table of house rules, from what `freehold compare` finds of each.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Difference, Estimate } from '@freehold/analysis';
import { describeShare } from '@freehold/narration';

const PAGE = 'docs/figures.md';
const TABLE = /(?<=^## House rules\n[^|]*)(?:^\|.*\n)+/m;

/** Each at its default, and then as it is often played. */
const RULES =
  `freeParkingPot=false,true potSeed=0,500 doubleSalaryOnGo=false,true snakeEyesBonus=0,500 salary=200,400
  startingCash=1500,2500 taxPercent=0,10 jailFine=50,100 rentInJail=true,false lapBeforeBuying=false,true
  auctions=true,false minimumBid=1,10 trading=true,false mortgages=true,false dealtDeeds=0,2 evenBuilding=true,false
  houses=32,unlimited hotels=12,unlimited housesPerHotel=4,3 speedDie=false,true dice=2,3 sides=6,8
  endAfterBankruptcies=none,1 maxRounds=none,30`.split(/\s+/);

/** This one means nothing by itself. */
const FREE_DEEDS = 'freeDeeds=false,true --set dealtDeeds=2';

interface Printed {
  readonly variants: readonly { readonly rounds: { readonly median: number }; readonly ended: Estimate }[];
  readonly differences: readonly Record<'rounds' | 'ended' | 'firstSeat', Difference>[];
}

function rowOf(vary: string): string[] {
  const words = `dist/freehold.js compare --games 20000 --expert-games 0 --seed 1 --json --vary ${vary}`;
  const printed: Printed = JSON.parse(execFileSync(process.execPath, words.split(' '), { encoding: 'utf8' }));
  const [[, changed], [{ rounds, ended, firstSeat }]] = [printed.variants, printed.differences];
  const marked = (words: string, { verdict }: Difference): string =>
    verdict === 'different' ? words : `(${words})`;
  const signed = (figure: number): string =>
    figure.toLocaleString('en', {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
      signDisplay: 'exceptZero',
    });
  return [
    `\`${vary}\``,
    marked(`${signed(rounds.mean)} ± ${(rounds.interval[1] - rounds.mean).toFixed(1)}`, rounds),
    String(changed.rounds.median),
    marked(describeShare(changed.ended.mean), ended),
    marked(signed(firstSeat.mean * 100), firstSeat),
  ];
}

const headings = ['`--vary`', 'Change in mean rounds', 'Median', 'Games that end', 'Change in going first'];
const rules = RULES.flatMap((vary) => (vary.startsWith('dealtDeeds') ? [vary, FREE_DEEDS] : vary));
const rows = [headings, ...rules.map(rowOf)];
const widths = headings.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
const lines = rows
  .toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )
  .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`);
writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(TABLE, lines.join('')));
