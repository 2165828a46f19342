import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packLayout, randomLayout, unpackLayout } from './deal.ts';
import { FLAG, rules } from './game.ts';
import { LEVELS, levelKey, levelOf } from './level.ts';
import { createMouse, moveFor } from './input.ts';
import {
  anyDeal, drawn, pictureOf, played, SEEDED,
} from './testing/boards.ts';

const deal = drawn('..... ..... ..... *...* .*...');

describe('moves', () => {
  it.each([
    ['open 16', '##### ##### ##### #2### #####', 'playing'],
    ['open 0', '00000 00000 11011 #211# #####', 'playing'],
    ['flag 2, open 0', '00F00 00000 11011 #211# #####', 'playing'],
    ['question 2, open 0', '00000 00000 11011 #211# #####', 'playing'],
    ['flag 2, question 2, flag 3, unmark 3', '##?## ##### ##### ##### #####', 'ready'],
    ['open 0, flag 19, chord 18', '00000 00000 11011 #211F ##111', 'playing'],
    ['open 0, flag 19, chord 18, open 20', '00000 00000 11011 #211F 2#111', 'won'],
    ['open 0, open 15', '00000 00000 11011 #211# #####', 'lost'],
    ['open 0, flag 22, chord 18', '00000 00000 11011 #211# ##F11', 'lost'],
    ['open 0, flag 22, chord 18, takeBack', '00000 00000 11011 #211# ##F##', 'playing'],
  ])('%s', (moves, picture, phase) => {
    const game = played(deal, moves);
    expect([pictureOf(game), game.phase]).toEqual([picture, phase]);
  });

  it.each([
    'flag 0, open 0', 'open 0, open 0', 'open 0, flag 0', 'flag 1, flag 1', 'unmark 1', 'chord 1', 'open 25',
    'open 0, chord 18', 'open 0, flag 19, flag 22, chord 18', 'open 15, open 0', 'open 15, flag 0', 'takeBack',
    'open 0, flag 19, chord 18, open 20, waste 0',
  ])('refuses %s', (moves) => {
    expect(played(deal, moves)).toBeUndefined();
  });

  it('takes flags, but no digging, before the mines are laid', () => {
    const blank = { ...LEVELS.easy, mode: 'fair' };
    expect(played(blank, 'flag 3').flags).toBe(1);
    expect(played(blank, 'open 3')).toBeUndefined();
  });

  it('opens the largest field in one click', () => {
    const layout = packLayout(new Uint8Array(10_000).fill(1, 9_999));
    expect(played({
      width: 100, height: 100, mines: 1, mode: 'classic', layout,
    }, 'open 0').phase).toBe('won');
  });

  it('keeps its invariants, and its earlier states, under any input', () => {
    const inputs = fc.array(fc.tuple(fc.constantFrom('tap', 'tap', 'mark', 'chord'), fc.nat()), { size: 'medium' });
    fc.assert(fc.property(anyDeal, inputs, (board, list) => {
      const { width } = board;
      const layout = [...unpackLayout(board, board.layout)];
      const touch = (a, b) => Math.abs((a % width) - (b % width)) <= 1
        && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
      let game = rules.begin(board);
      for (const [intent, place] of list) {
        const move = moveFor(game, intent, place % layout.length, true);
        if (!move || game.phase === 'won') continue;
        const before = pictureOf(game);
        const next = rules.apply(game, move);
        expect(pictureOf(game)).toBe(before);
        game = next.loss ? rules.apply(next, { kind: 'takeBack', value: 0 }) : next;
      }
      const cells = [...game.cells];
      const clueOf = (cell) => layout.filter((mine, other) => mine && touch(cell, other)).length;
      expect(cells.every((shown, cell) => shown < 0 || shown === clueOf(cell))).toBe(true);
      expect(game.flags).toBe(cells.filter((shown) => shown === FLAG).length);
      expect(game.phase === 'won').toBe(cells.every((shown, cell) => shown >= 0 !== Boolean(layout[cell])));
    }), SEEDED);
  });

  it('advances to the game that applying gives, take-backs included', () => {
    const moves = fc.array(fc.record({ kind: fc.constantFrom(...rules.kinds), value: fc.nat(24) }), { minLength: 60, size: 'medium' });
    fc.assert(fc.property(anyDeal, moves, (board, list) => {
      const [applied, advanced] = [rules.apply, rules.advance].map((step) => (
        list.reduce((game, move) => step(game, move) ?? game, rules.begin(board))
      ));
      expect(advanced).toEqual(applied);
    }), SEEDED);
  });
});

describe('the score', () => {
  it('counts every click, wasted ones too', () => {
    expect(rules.score(played(deal, 'open 0, waste 0, flag 19, assist, chord 18')).moves).toBe(4);
  });

  it.each([
    [{ mode: 'fair' }, 'open 0', '5x5x3', true],
    [{ mode: 'classic' }, 'open 0', '5x5x3-classic', true],
    [{ mode: 'fair', daily: '2026-01-02' }, 'open 0', 'daily', true],
    [{ mode: 'given' }, 'open 0', 'given', false],
    [{ mode: 'fair' }, 'assist, open 0', '5x5x3', false],
    [{ mode: 'fair' }, 'open 0, open 15, takeBack', '5x5x3', false],
  ])('of %o after %s', (change, moves, category, ranked) => {
    expect(rules.score(played({ ...deal, ...change }, moves))).toMatchObject({ category, ranked });
  });
});

describe('classic boards', () => {
  it('spare the first click and its neighbours, and favour no other cell', () => {
    const random = createRandom(1);
    const hits = new Array(25).fill(0);
    for (let round = 0; round < 4000; round += 1) {
      randomLayout({ width: 5, height: 5, mines: 4 }, 6, random).forEach((mine, cell) => {
        hits[cell] += mine;
      });
    }
    const spared = hits.flatMap((count, cell) => (count ? [] : cell));
    expect(spared).toEqual([0, 1, 2, 5, 6, 7, 10, 11, 12]);
    expect(hits.reduce((sum, count) => sum + count)).toBe(16_000);
    expect(hits.filter((count) => count && Math.abs(count - 1000) > 110)).toEqual([]);
  });
});

describe('levels', () => {
  it.each([
    ['hard', 'hard'], [' Easy ', 'easy'], ['16x16x40', 'medium'], ['30 × 16 / 170', '30x16x170'], ['5х5х16', '5x5x16'],
    ['100X100X9991', '100x100x9991'],
  ])('reads %s', (typed, key) => {
    expect(levelKey(levelOf(typed))).toBe(key);
  });

  it.each(['', 'constructor', '4x9x3', '101x9x3', '9x9x0', '5x5x17', '9x9', '9.5x9x3'])('refuses "%s"', (typed) => {
    expect(levelOf(typed)).toBeUndefined();
  });
});

describe('the mouse', () => {
  it.each([
    ['lc lr', 'dig'],
    ['rc rr', 'mark'],
    ['lc rc lr rr', 'chord'],
    ['lc rc rr lr', 'chord'],
    ['rc lc lr rr', 'mark chord'],
    ['rc lc lr lc lr rr', 'mark chord chord'],
    ['lc rc rr lr lc lr', 'chord dig'],
    ['mc mr', 'chord'],
    ['sc lr', 'chord'],
  ])('%s means %s', (codes, meaning) => {
    expect(codes.split(' ').map(createMouse('dig')).filter(Boolean).join(' ')).toBe(meaning);
  });
});
