// A year of daily boards: each weekday's grade by the referee, and the time that dealing takes.

import { addDays, weekdayOf } from '@igroteka/game-core/calendar';
import { dailyDeal } from '../src/rules/daily.ts';
import { unpackLayout } from '../src/rules/deal.ts';
import { measure } from '../src/rules/grid.ts';
import { indexes, sum } from '../src/solver/testing/boards.ts';
import { refereeGrade } from '../src/solver/testing/knots.ts';
import {
  cpuMs, expectTarget, ms, percentile, printHead, printRow,
} from './report.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MOST_MS = 300;

export function benchDaily(): void {
  const year = indexes(365).map((day) => {
    const date = addDays('2027-01-01', day);
    const before = cpuMs();
    return { date, deal: dailyDeal(date), time: cpuMs() - before };
  });
  printHead('Daily, 2027', 'Field', 'Mean 3BV', 'Two-clue steps', 'Knots', 'Median / slowest, ms', 'Slowest date');
  let easier = [0, -1];
  WEEKDAYS.forEach((name, weekday) => {
    const days = year.filter(({ date }) => weekdayOf(date) === weekday)
      .sort((a, b) => b.time - a.time);
    const [slowest] = days;
    const grades = days.map(({ deal }) => refereeGrade(deal));
    const mean = (values: number[]): number => sum(values) / values.length;
    const grade = ['knots', 'pairSteps'].map((key) => mean(grades.map((each) => each?.[key])));
    printRow(
      name,
      `${slowest.deal.width}x${slowest.deal.height}/${slowest.deal.mines}`,
      mean(days.map(({ deal }) => measure(deal, unpackLayout(deal, deal.layout)).bbbv)).toFixed(0),
      grade[1].toFixed(1),
      grade[0].toFixed(1),
      `${ms(percentile(days.map(({ time }) => time), 0.5))} / ${ms(slowest.time)}`,
      slowest.date,
    );
    expectTarget(grades.every(Boolean), `${name}: no board needs a guess`);
    expectTarget((grade[0] - easier[0] || grade[1] - easier[1]) > 0, `${name}: harder than the day before`);
    expectTarget(slowest.time <= MOST_MS, `${name}: dealt within ${MOST_MS} ms`);
    easier = grade;
  });
}
