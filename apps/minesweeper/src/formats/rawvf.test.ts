import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataPath } from '@igroteka/dev-kit/data';
import { fold } from '@igroteka/puzzle-kit/model/log';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rules } from '../rules/game.ts';
import { measure } from '../rules/grid.ts';
import { solvedBbbv } from '../analysis/bbbv.ts';
import { anyDeal, SEEDED } from '../rules/testing/boards.ts';
import { recogniseText } from './recognise.ts';
import { anyMouseWork, expectPlayedAs, referee } from './testing/mouse-referee.ts';
import { writeRawvf } from './testing/writers.ts';
import { formatTextBoard } from './text-board.ts';

const BOARD = 'Board:\n00000\n00000\n00000\n*000*\n0*000';
const recording = (events, headers = '') => `RawVF_Version: Rev6\n${headers}\n${BOARD}\nEvents:\n${events.replaceAll('; ', '\n')}`;
const movesOf = (text) => recogniseText(text).value.events.map(({ at, kind, value }) => `${at} ${kind} ${value}`).join('; ');
const MARK = '0 rc (1 1); 0 rr (1 1)';
const OPENING = '0 lc (1 1); 0 lr (1 1)';

describe('buttons become moves', () => {
  it.each([
    ['a cell opens where the button is let go', '0.00 lc 1 1 (3 3); 0.10 lr 2 1 (16 3)', '', '0 open 1'],
    ['a release outside does nothing', `0 lc (3 3); 0 lr (-1 3); 0 lc (3 3); 0 lr (80 3); ${OPENING}`, '', '0 open 0'],
    ['times before the start are zero', `-0.4 rc (70 50); -0.3 rr (70 50); ${OPENING}`, '', '0 flag 19; 0 open 0'],
    ['a flag falls on the way to a chord', `${OPENING}; 1 rc (70 50); 2 lc (50 50); 3 lr (50 50); 4 rr (50 50)`, '', '0 open 0; 1000 flag 19; 3000 chord 18'],
    ['a left click on a clue is wasted', `${OPENING}; 1 rc (70 50); 1 rr (70 50); 2 lc (50 50); 2 lr (50 50)`, '', '0 open 0; 1000 flag 19; 2000 waste 18'],
    ['unless SuperClick is on', `${OPENING}; 1 rc (70 50); 1 rr (70 50); 2 lc (50 50); 2 lr (50 50)`, 'SuperClick: On', '0 open 0; 1000 flag 19; 2000 chord 18'],
    ['question marks can be switched', `${MARK}; ${MARK}; ${MARK}; 0 mt (0 0); ${MARK}; ${MARK}`, 'Marks: On', '0 flag 0; 0 question 0; 0 unmark 0; 0 flag 0; 0 unmark 0'],
    ['squares may be larger', '0 lc (40 40); 0 lr (40 40)', 'SquareSize: 32\nWidth: 99', '0 open 6'],
    ['columns and rows may stand alone', '0,5 lc 2 2; 0,5 lr 2 2; 0,75 rc 1 4', '', '0 open 6; 250 flag 15'],
    ['a button that is down is not pressed again', `0 rc (1 1); ${MARK}`, '', '0 flag 0'],
    ['the first press may be missing', '0 lr (1 1); 1 lr (40 70)', '', '0 open 0'],
    ['a game that stops in a click lasts until its press', `${OPENING}; 2 lc (40 70); 3 mv (41 70)`, '', '0 open 0; 2000 waste 22'],
    ['nothing follows a loss', `0 lc (1 50); 0 lr (1 50); 0 boom; ${OPENING}`, '', '0 open 15'],
    ['the last line may be cut', `${OPENING}; number1 3 4; 1 lc (7`, '', '0 open 0'],
  ])('%s', (_, events, headers, moves) => {
    expect(movesOf(recording(events, headers))).toBe(moves);
  });

  it.each([
    ['doubled CR', (text) => text.replaceAll('\n', '\r\r\n')],
    ['capitals', (text) => text.toUpperCase()],
    ['padding', (text) => text.replaceAll('\n', ' \n\n\t')],
    ['no headers and no Events line', (text) => text.replace(/RawVF.*|Events:/g, '')],
  ])('with %s', (_, change) => {
    expect(movesOf(change(recording(OPENING)))).toBe('0 open 0');
  });

  it.each([
    ['RawVF_Version: Rev6\nWidth: 8', { cause: 'noBoard' }],
    [recording(''), { cause: 'noMoves' }],
    [recording(`0 lc (x y); ${OPENING}`), { cause: 'event', line: 10 }],
    [recording(OPENING).replace('*000*', '*00*'), { cause: 'ragged', row: 4 }],
  ])('refuses %j', (text, fault) => {
    expect(recogniseText(text).error).toMatchObject(fault);
  });

  it('a written game comes back', () => {
    fc.assert(fc.property(anyDeal, (deal) => {
      let game = rules.begin(deal);
      const events = [];
      game.minefield.layout.forEach((mine, value) => {
        const next = !mine && rules.apply(game, { kind: 'open', value });
        if (next) events.push({ at: events.length * 10, kind: 'open', value });
        game = next || game;
      });
      const lines = events.flatMap(({ at, value }) => ['lc', 'lr'].map((code) => (
        `${at / 1000} ${code} (${(value % deal.width) * 16} ${Math.floor(value / deal.width) * 16 + 15})`
      )));
      const text = `Board:\n${formatTextBoard(deal).replaceAll('.', '0')}Events:\n${lines.join('\n')}`;
      expect(recogniseText(text).value).toMatchObject({ deal, events });
    }), SEEDED);
  });

  it('any mouse input gives the game that a referee plays', () => {
    let played = 0;
    fc.assert(fc.property(anyMouseWork, (work) => {
      played += Number(expectPlayedAs(recogniseText(writeRawvf(work)), referee(work)));
    }), { ...SEEDED, numRuns: 600 });
    expect(played).toBeGreaterThan(500);
  });

  it('a file cut anywhere after a move gives the moves before the cut', () => {
    fc.assert(fc.property(anyMouseWork, fc.nat(), (work, place) => {
      const kept = { ...work, events: work.events.slice(0, place % work.events.length) };
      const text = writeRawvf(work).slice(0, writeRawvf(kept).length + (place % 9));
      expectPlayedAs(recogniseText(text), referee(kept));
    }), SEEDED);
  });
});

const answers = dataPath('mines/replays/expected.json');

describe.skipIf(!answers)('real recordings', () => {
  it.each(answers ? JSON.parse(readFileSync(answers, 'utf8')) : [{}])('$file', ({ file, seconds, ...expected }) => {
    const log = recogniseText(readFileSync(join(dirname(answers), file), 'utf8')).value;
    const game = fold(rules, log);
    const known = Object.entries(expected).filter(([, answer]) => answer !== null);
    expect({
      ...log.deal,
      ...measure(log.deal, game.minefield.layout),
      result: game.phase === 'playing' ? 'unfinished' : game.phase,
      bbbvSolved: solvedBbbv(game),
    }).toMatchObject(Object.fromEntries(known));
    expect(Math.abs(log.events.at(-1).at - seconds * 1000)).toBeLessThanOrEqual(5);
  });
});
