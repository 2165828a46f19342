// Random mouse input, and a referee that plays it by the written rules of recordings,
// sharing no code with the game.
import { fold } from '@igroteka/puzzle-kit/model/log';
import fc from 'fast-check';
import { expect } from 'vitest';
import { rules } from '../../rules/game.ts';
import { pictureOf } from '../../rules/testing/boards.ts';
import { formatTextBoard } from '../text-board.ts';

const GESTURES = [
  'lc lr', 'lc mv lr', 'rc rr', 'rc rr', 'rc lc lr rr', 'lc rc rr lr', 'rc lc rr lr', 'mc mr', 'lc rc rr rc lr rr', 'rc mc mr mc mr rr', 'mv', 'lc', 'rc', 'lr', 'rr',
];

/** `events` are [ms, code, x, y] in pixels of 16 px cells. They start with a left press at 0. */
export const anyMouseWork = fc.record({
  width: fc.integer({ min: 5, max: 9 }),
  height: fc.integer({ min: 5, max: 9 }),
  mines: fc.uniqueArray(fc.nat(24), { minLength: 2, maxLength: 6 }),
  marks: fc.boolean(),
  gestures: fc.array(
    fc.tuple(fc.constantFrom(...GESTURES), fc.nat(119), fc.nat(119), fc.nat(40)),
    { minLength: 3, maxLength: 40, size: 'max' },
  ),
}).map(({ gestures, ...board }) => {
  let ms = 0;
  const events = [['lc lr', 70, 70, 3], ...gestures].flatMap(([codes, x, y, wait]) => codes.split(' ').map((code, step) => {
    ms += wait * 10;
    return [ms - wait * 10, code, x + step, y];
  }));
  return { ...board, events };
});

const rowsOf = ({ width, height, mines }) => Array.from({ length: height }, (_, y) => (
  Array.from({ length: width }, (__, x) => (mines.includes(y * width + x) ? '*' : '.')).join('')
));

export function referee(work) {
  const {
    width, height, mines, marks, events,
  } = work;
  const shown = Array(width * height).fill('#');
  const around = (cell) => [...shown.keys()].filter((other) => other !== cell
    && Math.abs((other % width) - (cell % width)) < 2
    && Math.abs(Math.floor(other / width) - Math.floor(cell / width)) < 2);
  const isOpen = (cell) => typeof shown[cell] === 'number';
  const down = { l: false, r: false, m: false };
  const openings = [];
  let clicks = { left: 0, right: 0, double: 0 };
  let [phase, idle, spent, acted] = ['ready', false, false, false];

  function open(cell, ms) {
    if (isOpen(cell) || shown[cell] === 'F') return;
    openings.push(ms);
    if (mines.includes(cell)) {
      phase = 'lost';
      return;
    }
    shown[cell] = around(cell).filter((near) => mines.includes(near)).length;
    if (shown[cell] === 0) around(cell).forEach((near) => open(near, ms));
    const covered = shown.filter((_, each) => !isOpen(each)).length;
    if (phase !== 'lost') phase = covered === mines.length ? 'won' : 'playing';
  }

  for (const [ms, code, x, y] of events) {
    const [button, isPress] = [code[0], code[1] === 'c'];
    if (phase === 'won' || phase === 'lost') break;
    if (code === 'mv' || down[button] === isPress) continue;
    const cell = x < width * 16 && y < height * 16 ? (y >> 4) * width + (x >> 4) : undefined;
    const both = down.l && down.r;
    down[button] = isPress;
    if (code === 'rc' && !down.l) {
      clicks.right += 1;
      idle = cell === undefined || isOpen(cell);
      if (!idle) shown[cell] = { '#': 'F', F: marks ? '?' : '#', '?': '#' }[shown[cell]];
      acted ||= !idle;
    } else if (code === 'mr' || (!isPress && both)) {
      if (idle) clicks.right = Math.max(clicks.right - 1, 0);
      idle = false;
      if (button !== 'm') spent = button === 'r';
      if (cell !== undefined) {
        clicks.double += 1;
        const flags = around(cell).filter((near) => shown[near] === 'F').length;
        if (flags === shown[cell]) around(cell).forEach((near) => open(near, ms));
      }
    } else if (code === 'lr') {
      if (!spent) clicks.left += 1;
      if (!spent && cell !== undefined) open(cell, ms);
      spent = false;
    } else if (code === 'rr') idle = false;
    if (phase === 'ready' && !shown.includes('F')) clicks = { left: 0, right: 0, double: 0 };
  }
  return {
    acted: acted || phase !== 'ready',
    rows: rowsOf(work),
    phase,
    clicks,
    ms: openings.length > 0 ? openings.at(-1) - openings[0] : 0,
    picture: shown.join('').match(new RegExp(`.{${width}}`, 'g')).join(' '),
  };
}

/** Whether there was a game to compare. */
export function expectPlayedAs({ value: log, error }, { acted, ...expected }) {
  if (!acted && error) {
    expect(error).toEqual({ cause: 'noMoves' });
    return false;
  }
  expect(error).toBeUndefined();
  const game = fold(rules, log);
  expect({
    rows: formatTextBoard(log.deal).trim().split('\n'),
    phase: game.phase,
    clicks: log.mouse.clicks,
    ms: log.events.findLast(({ kind }) => kind === 'open' || kind === 'chord')?.at ?? 0,
    picture: pictureOf(game),
  }).toEqual(expected);
  return true;
}
