// A year of daily boards: the length of each weekday's solutions, and the time that dealing takes.
// Usage: tsx apps/gem-puzzle/bench/daily.ts

import { addDays } from '@igroteka/game-core/calendar';
import { sizeOf } from '../src/rules/board.ts';
import { dailyDeal } from '../src/rules/daily.ts';
import { solve } from '../src/solver/index.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const WEEKS = 52;
const BUDGET_MS = 60;

console.log('| Daily, 2027 | Size | Mean solution | Shortest / longest | Slowest deal, ms |\n| --- | --- | --- | --- | --- |');
let easier = 0;
for (const [weekday, name] of WEEKDAYS.entries()) {
  const lengths: number[] = [];
  let [slowest, size] = [0, 0];
  for (let week = 0; week < WEEKS; week += 1) {
    const before = process.cpuUsage();
    const { tiles } = dailyDeal(addDays('2027-01-04', 7 * week + weekday));
    const { user, system } = process.cpuUsage(before);
    [slowest, size] = [Math.max(slowest, (user + system) / 1000), sizeOf(tiles)];
    lengths.push((await solve(tiles, { budgetMs: BUDGET_MS })).moves.length);
  }
  const mean = lengths.reduce((sum, length) => sum + length) / WEEKS;
  console.log(`| ${name} | ${size} | ${mean.toFixed(1)} | ${Math.min(...lengths)} / ${Math.max(...lengths)} | ${slowest.toFixed(0)} |`);
  if (mean <= easier) {
    console.log(`MISSED: ${name} is harder than the day before`);
    process.exitCode = 1;
  }
  easier = mean;
}
