import { soak } from './soak.ts';

const games = Number(process.argv[2] ?? 20_000);
if (!Number.isSafeInteger(games) || games < 1) {
  console.error('Give the number of games to play, such as: npm run soak -- 500');
  process.exit(2);
}

const figure = (count: number): string => count.toLocaleString('en-US');
const table = (tally: ReadonlyMap<string, number>): string =>
  [...tally].map(([name, count]) => `  ${name.padEnd(18)}${figure(count).padStart(12)}`).join('\n');

const { steps, verified, visits, options, endings } = soak(games, (played) => {
  if (played % 1000 === 0) console.error(`${figure(played)} games`);
});
console.log(
  `${figure(games)} games, ${figure(steps)} steps, no fault. ${figure(verified)} records verified.`,
);
console.log(`\nGames with each option changed\n${table(options)}`);
console.log(`\nHow games ended\n${table(endings)}\n\nHow often each state was reached\n${table(visits)}`);
