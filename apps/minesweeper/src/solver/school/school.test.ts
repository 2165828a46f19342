import { finish } from '@igroteka/game-core/search';
import { describe, expect, it } from 'vitest';
import { odds } from '../index.ts';
import {
  around, coveredCells, dig, indexes, randomGame, safeCells, sum,
} from '../testing/boards.ts';
import { expectValidChain } from '../testing/proofs.ts';
import {
  apply, extend, follows, RULES, unknownAround,
} from '../testing/referee.ts';
import { searchExercise } from './compose.ts';
import { searchDrill } from './drill.ts';
import { IDEAS } from './ideas.ts';
import { positionOf, turned, TURNS } from './scene.ts';
import { judgeMove } from './verdict.ts';

const composeExercise = (idea, seed) => finish(searchExercise({ idea, seed }));
const flagged = ({ flags }) => new Map(flags.map((cell) => [cell, 1]));
const openCells = ({ cells }) => indexes(cells.length).filter((cell) => cells[cell] >= 0);
const fits = (scene, layout) => sum(layout) === scene.mines && openCells(scene).every((cell) => (
  !layout[cell] && sum(around(scene, cell).map((near) => layout[near])) === scene.cells[cell]
));

/** By the referee: the easiest rule that decides any cell beyond the flags. */
const firstRule = (scene) => Object.keys(RULES).find((rule) => apply(scene, rule, flagged(scene)));

/** By the referee: every pair of clues that decides a cell. */
const tellingPairs = (scene) => RULES.two(scene, openCells(scene))
  .filter((grounds) => extend(scene, grounds, flagged(scene))).map(({ clues }) => clues);

/** The numbers in every straight line of open cells, as `1-2-1`, that runs through a pair. */
function linesThrough(scene, [first, second], length) {
  const step = second - first;
  return indexes(length - 1).map((back) => indexes(length)
    .map((index) => scene.cells[first + (index - back) * step]).join('-'));
}

const hasFlag = (scene, clue) => around(scene, clue).some((near) => scene.flags.includes(near));
const RULE_OF = {
  number: 'one', flags: 'one', chord: 'one', chain: 'several', count: 'count',
};

describe.each(IDEAS)('the lesson in %s', (idea) => {
  const exercises = indexes(idea === 'odds' || idea === 'chain' ? 4 : 8).map((seed) => composeExercise(idea, seed));

  it('poses true and different positions', () => {
    for (const { scene } of exercises) {
      expect(fits(scene, scene.layout)).toBe(true);
      const grounds = { clues: openCells(scene) };
      expect(scene.flags.every((flag) => follows(scene, grounds, new Map(), flag, 1))).toBe(true);
    }
    expect(new Set(exercises.map(({ scene }) => scene.layout.join())).size).toBe(exercises.length);
  });

  it('needs its idea, and nothing simpler will do', () => {
    for (const { scene, steps, chain } of exercises) {
      if (idea === 'odds') {
        expect(firstRule(scene)).toBeUndefined();
        continue;
      }
      if (idea === 'count') {
        const known = flagged(scene);
        apply(scene, 'several', known);
        expect([...known.values()]).not.toContain(0);
        apply(scene, 'count', known);
        expect([...known.values()]).toContain(0);
      } else expect(firstRule(scene)).toBe(RULE_OF[idea] ?? 'two');
      if (chain) expectValidChain(scene, { kind: 'safe', cell: chain.refutation.cell, chain }, scene.flags);
      expect(Boolean(chain)).toBe(idea === 'chain');
      for (const step of steps) {
        const holds = (value) => (cell) => follows(scene, step, flagged(scene), cell, value);
        expect(step.mines.every(holds(1)) && step.safe.every(holds(0))).toBe(true);
      }
      for (const pair of RULE_OF[idea] ? [] : tellingPairs(scene)) {
        if (/^\d/.test(idea)) {
          const lines = linesThrough(scene, pair, idea.split('-').length);
          expect([...lines, ...lines.map((line) => [...line].reverse().join(''))]).toContain(idea);
          expect(pair.some((clue) => hasFlag(scene, clue))).toBe(false);
        }
        if (idea === 'reduction') expect(pair.some((clue) => hasFlag(scene, clue))).toBe(true);
        if (idea === 'holes') {
          const [few, many] = pair.map((clue) => unknownAround(scene, flagged(scene), clue))
            .sort((a, b) => a.length - b.length);
          expect([few.length, few.every((cell) => many.includes(cell))]).toEqual([2, true]);
        }
      }
    }
  });
});

it('a move is sound only if proved, and else is met by a layout that makes it wrong', () => {
  const seen = new Set();
  for (const idea of ['number', '1-2', 'corners', 'count']) {
    const { scene } = composeExercise(idea, 'verdicts');
    const { chance } = odds(scene);
    for (const cell of coveredCells(scene).filter((each) => !scene.flags.includes(each))) {
      for (const [act, claim] of [['open', 0], ['flag', 1]]) {
        const verdict = judgeMove(positionOf(scene), act, cell);
        expect(verdict.kind).toBe(chance[cell] === claim ? 'sound' : 'unproved');
        if (verdict.kind === 'sound') continue;
        if (scene.layout[cell] === claim) seen.add(`lucky ${act}`);
        expect(fits(scene, verdict.layout)).toBe(true);
        expect(verdict.layout[cell]).toBe(1 - claim);
        expect(verdict.isSurelyWrong).toBe(chance[cell] === 1 - claim);
      }
    }
  }
  expect(seen.size).toBe(2);
});

it('a guess is sound only at the best odds, and then it hits no mine', () => {
  const { scene } = composeExercise('odds', 0);
  const { chance } = odds(scene);
  const cells = coveredCells(scene).filter((cell) => !scene.flags.includes(cell));
  const sound = cells.filter((cell) => judgeMove(positionOf(scene), 'guess', cell).kind === 'sound');
  const others = cells.filter((cell) => !sound.includes(cell));
  expect(sound.map((cell) => scene.layout[cell])).toEqual(sound.map(() => 0));
  expect(Math.min(sound.length, others.length)).toBeGreaterThan(0);
  expect(Math.max(...sound.map((cell) => chance[cell])) + 0.05)
    .toBeLessThan(Math.min(...others.map((cell) => chance[cell])));
});

it('the eight turns of a scene differ, and keep its logic', () => {
  const { scene } = composeExercise('1-2', 1);
  const turns = indexes(TURNS).map((turn) => turned(scene, turn));
  expect(new Set(turns.map(({ cells }) => cells.join())).size).toBe(TURNS);
  for (const each of turns) {
    expect([...odds(each).chance].sort().map((chance) => chance.toFixed(9)))
      .toEqual([...odds(scene).chance].sort().map((chance) => chance.toFixed(9)));
    expect(each.flags.every((flag) => each.layout[flag])).toBe(true);
  }
});

describe('a drill', () => {
  const drillOf = (game, cell, flags = []) => finish(searchDrill({
    ...game, layout: [...game.layout], flags, cell,
  }));

  it('is a small true position, as hard as the place that it was cut from', () => {
    const rules = [];
    for (const seed of indexes(14)) {
      const game = randomGame({ width: 20, height: 16, mines: 66 }, 170, seed);
      const known = new Map();
      dig(game, 170);
      // Play by one clue at a time, as a beginner does, then guess.
      while (apply(game, 'one', known)) for (const [cell, mine] of known) if (!mine) dig(game, cell);
      const { chance } = odds(game);
      const wrongFlag = safeCells(game).find((cell) => chance[cell] === 0);
      const drill = drillOf(game, safeCells(game)[0], wrongFlag === undefined ? [] : [wrongFlag]);
      if (wrongFlag === undefined) expect(drill).toBeUndefined();
      if (!drill) continue;
      const { scene, idea } = drill;
      expect(Math.max(scene.width, scene.height)).toBeLessThanOrEqual(12);
      expect(fits(scene, scene.layout)).toBe(true);
      expect(scene.flags.filter((flag) => !scene.layout[flag])).toEqual([]);
      const found = flagged(scene);
      const rule = Object.keys(RULES).find((each) => {
        while (apply(scene, each, found));
        return [...found.values()].includes(0);
      });
      expect(rule).toBe(RULE_OF[idea] ?? 'two');
      rules.push(rule);
    }
    expect(rules.length).toBeGreaterThan(8);
    expect(rules).not.toContain('one');
  });

  it('holds the mine that went off, covered, among the same neighbours', () => {
    let made = 0;
    for (const seed of indexes(30)) {
      const game = randomGame({ width: 16, height: 16, mines: 40 }, 136, seed);
      dig(game, 136);
      const edge = coveredCells(game).filter((cell) => game.layout[cell]
        && around(game, cell).some((near) => game.cells[near] >= 0));
      const blast = edge[seed % edge.length];
      const drill = drillOf(game, blast);
      if (!drill) continue;
      made += 1;
      const { scene, cell } = drill;
      const looksAround = (field, middle) => [middle, ...around(field, middle)]
        .map((near) => [field.layout[near], field.cells[near] < 0]);
      expect(looksAround(scene, cell)).toEqual(looksAround(game, blast));
      expect([scene.flags.includes(cell), scene.width]).toEqual([false, scene.height]);
    }
    expect(made).toBe(30);
  });

  it.each(['1-1', '1-2-1', 'holes', 'chain'])('is named after its pattern, %s', (idea) => {
    const { scene, steps: [step] } = composeExercise(idea, 3);
    expect(drillOf(scene, step.clues[0], scene.flags).idea).toBe(idea);
  });
});
