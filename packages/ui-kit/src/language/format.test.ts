import { expect, it } from 'vitest';
import {
  formatClock, formatDuration, formatExactClock, formatSeconds,
} from './format.ts';
import { countEn, countRu, switchLanguage } from './language.ts';

it('gives Russian counts their right form', () => {
  expect([0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 101, 111, 1002].map((count) => countRu(count, 'ход', 'хода', 'ходов'))).toEqual([
    '0 ходов', '1 ход', '2 хода', '4 хода', '5 ходов', '11 ходов', '12 ходов', '14 ходов', '21 ход', '22 хода', '101 ход', '111 ходов', '1002 хода',
  ]);
  expect([countEn(1, 'move'), countEn(21, 'move')]).toEqual(['1 move', '21 moves']);
});

it.each([
  ['ru', 0, '00:00', '0:00,00', '0,00\u00a0с'],
  ['ru', 59_999, '00:59', '0:59,99', '59,99\u00a0с'],
  ['en', 125_290, '02:05', '2:05.29', '125.29\u00a0s'],
  ['en', 6_000_000, '100:00', '100:00.00', '6,000.00\u00a0s'],
])('writes times in %s: %i ms', async (lang, ms, ...forms) => {
  await switchLanguage(lang);
  expect([formatClock(ms, 2), formatExactClock(ms), formatSeconds(ms)]).toEqual(forms);
});

it('writes a game’s time in seconds up to a minute, and never rounds it up', async () => {
  await switchLanguage('ru');
  expect([59_999, 60_000, 78_900].flatMap((ms) => [formatDuration(ms), formatDuration(ms, true)]))
    .toEqual(['59\u00a0с', '59,99\u00a0с', '1:00', '1:00,00', '1:18', '1:18,90']);
});
