import { finish } from '@igroteka/game-core/search';
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { fold } from '@igroteka/puzzle-kit/model/log';
import {
  afterEach, describe, expect, it, vi,
} from 'vitest';
import { formatScene, parseScene } from '../../formats/scene.ts';
import { COVERED, FLAG, rules } from '../../rules/game.ts';
import { moveFor } from '../../rules/input.ts';
import { drawn } from '../../rules/testing/boards.ts';
import { odds } from '../../solver/index.ts';
import { searchExercise } from '../../solver/school/compose.ts';
import { IDEAS } from '../../solver/school/ideas.ts';
import { openPuzzle, reopen, WALL } from '../testing/puzzle.ts';
import { createDrillSlot } from './drill-slot.ts';
import {
  afterAnswer, changeDrills, createRound, dueAt, exerciseOf, noteAnswer, readDrills, unretired,
  withNewDrill,
} from './drills.ts';
import { answerNow, outcomeOf, startOf } from './exercises.ts';
import { collectLoss, collectMistakes, mostMissed } from './mistakes.ts';
import { cellOf, SHOWN_TASKS } from './shown-tasks.ts';

const [MINUTE, DAY] = [60_000, 86_400_000];

afterEach(() => vi.restoreAllMocks());

it.each(IDEAS)('an exercise in %s starts as its scene shows, and its scene is saved whole', (idea) => {
  const { scene } = finish(searchExercise({ idea, seed: 'start' }));
  const shown = scene.cells.map((cell, index) => (scene.flags.includes(index) ? FLAG : cell));
  expect([...fold(rules, startOf(scene)).cells]).toEqual(shown);
  expect(parseScene(formatScene(scene)))
    .toEqual({ ...scene, flags: scene.flags.toSorted((a, b) => a - b) });
});

it.each(Object.entries(SHOWN_TASKS))('the shown task %s starts as drawn, and its marks are provably true', (name, task) => {
  const scene = parseScene(task.scene);
  const shown = scene.cells.map((cell, index) => (scene.flags.includes(index) ? FLAG : cell));
  const game = fold(rules, startOf(scene));
  expect([...game.cells]).toEqual(shown);
  const cells = (places = []) => places.map((place) => cellOf(scene.width, place));
  for (const value of cells(task.targets)) {
    expect(rules.apply(game, { kind: task.move, value }).phase).toBe('playing');
  }
  // Two ask for a cell that nothing proves, and the chord takes its flag on trust.
  const chance = ['neighbours', 'odds', 'chord'].includes(name) ? scene.layout : odds(scene).chance;
  for (const { safe, mine, known } of task.cards) {
    expect(cells(safe).filter((cell) => chance[cell] !== 0)).toEqual([]);
    expect([...cells(mine), ...cells(known)].filter((cell) => chance[cell] !== 1)).toEqual([]);
  }
});

it.each(['number', 'flags', '1-2-1'])('in %s the answer is always about a move that is still to be made', (idea) => {
  for (let seed = 0; seed < 12; seed += 1) {
    const exercise = finish(searchExercise({ idea, seed }));
    const kind = exercise.goal.act === 'flag' ? 'flag' : 'open';
    let before = fold(rules, startOf(exercise.scene));
    for (let outcome; !outcome;) {
      const told = answerNow(exercise, before).steps.at(-1)[kind === 'flag' ? 'mines' : 'safe'];
      for (const cell of told) expect(before.cells[cell]).toBe(COVERED);
      const event = { kind, value: told[0] };
      const after = rules.apply(before, event);
      outcome = outcomeOf(exercise, { event, before, after });
      expect(outcome?.kind ?? 'solved').toBe('solved');
      before = after;
    }
  }
});

/** Plays `[intent, cell]` pairs on the wall 1 1 2 1 1, and names what each came to. */
function outcomes(goal, ...presses) {
  const scene = parseScene('#*#*#/...../...../...../.....');
  let before = fold(rules, startOf(scene));
  return presses.map(([intent, cell]) => {
    const event = moveFor(before, intent, cell);
    const after = rules.apply(before, event);
    const outcome = outcomeOf({ scene, goal }, { event, before, after });
    if (!outcome) before = after;
    return outcome?.kind;
  });
}

it('judges each move against the goal', () => {
  expect(outcomes({ act: 'flag', count: 2 }, ['tap', 1], ['mark', 0], ['mark', 1], ['mark', 1], ['tap', 2], ['mark', 3]))
    .toEqual(['unproved', 'unproved', undefined, 'unflagged', undefined, 'solved']);
  expect(outcomes({ act: 'open' }, ['tap', 7], ['mark', 1], ['tap', 0])).toEqual([undefined, undefined, 'solved']);
  expect(outcomes({ act: 'chord' }, ['tap', 6], ['tap', 0], ['mark', 1], ['tap', 6]))
    .toEqual(['unready', 'unchorded', undefined, 'solved']);
  expect(outcomes({ act: 'clear' }, ['tap', 0], ['tap', 2], ['tap', 4])).toEqual([undefined, undefined, 'solved']);
});

describe('the schedule', () => {
  const isDue = (drills, now) => dueAt(drills, now).length > 0;

  it('brings a drill back after 1, 3 and 7 days, and then retires it', () => {
    let [drills, now] = [withNewDrill([], 'scene', 0), 0];
    for (const days of [1, 3, 7]) {
      drills = afterAnswer(drills, 'scene', true, now);
      now += days * DAY;
      expect([isDue(drills, now - DAY / 2), isDue(drills, now)]).toEqual([false, true]);
    }
    expect(unretired(afterAnswer(drills, 'scene', true, now))).toEqual([]);
  });

  it('starts afresh after a miss, and outlives a clock that was set back', () => {
    const drills = afterAnswer([{ scene: 'scene', due: 0, streak: 2 }], 'scene', false, 100 * DAY);
    expect(drills[0].streak).toBe(0);
    expect([MINUTE, 10 * MINUTE, -30 * DAY].map((later) => isDue(drills, 100 * DAY + later)))
      .toEqual([false, true, true]);
  });
});

describe('mistakes', () => {
  function sourceAfter(deal, ...digs) {
    const puzzle = openPuzzle(deal, ...digs);
    return { ...puzzle, drillSlot: createDrillSlot(puzzle.store) };
  }

  async function collect(source, ...ways) {
    await vi.waitFor(() => expect(source.currentGame.results.value).toBeDefined());
    let isDone = false;
    void Promise.all(ways.map((way) => way(source))).then(() => { isDone = true; });
    await vi.waitUntil(() => source.solver.answer().then(() => isDone), { timeout: 20_000 });
    return readDrills(source.drillSlot).drills.map(({ scene }) => scene);
  }

  it('a loss becomes one drill, however it is asked for, and is turned only once it was solved', async () => {
    const source = sourceAfter(drawn('.*..*. ...... ...... ...... ......'), 29, 1);
    await collect(source, collectLoss, collectMistakes);
    expect(await collect(source, collectMistakes)).toHaveLength(1);
    expect(mostMissed(source.drillSlot).map(({ count }) => count)).toEqual([1]);
    const looks = () => new Set([0, 1, 2, 3, 4, 5, 6, 7].map((turn) => {
      vi.spyOn(Math, 'random').mockReturnValue(turn / 8);
      return formatScene(exerciseOf(createRound(source.drillSlot)[0]).scene);
    }));
    const [posed] = createRound(source.drillSlot);
    expect([...looks()]).toEqual([posed.scene]);
    // The second answer comes before its time, and counts for nothing.
    [true, true].forEach((isClean) => noteAnswer(source.drillSlot, posed, isClean));
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY);
    expect(looks().size).toBeGreaterThanOrEqual(4);
  });

  it('a lucky guess in a won game is a mistake, but a forced guess and a clean game are none', async () => {
    const lucky = sourceAfter(drawn('.*... **... ..... ...** ...*.'), 4, 0, 20, 24);
    expect(await collect(lucky, collectMistakes)).not.toEqual([]);
    const forced = sourceAfter(drawn('*.*.. ..*.. ..... ..... .....'), 24, 4, 0);
    expect(await collect(forced, collectMistakes)).toEqual([]);
    expect(await collect(sourceAfter(WALL, 24, 2, 0, 4), collectMistakes)).toEqual([]);
  });

  it('a game that goes on from a review is searched from there, also after a reload', async () => {
    const events = [['open', 24], ['open', 1], ['takeBack', 0]].map(([kind, value]) => ({ at: 0, kind, value }));
    async function drillsAfter(...digs) {
      openPuzzle(WALL).currentGame.start(WALL, events);
      const puzzle = reopen();
      digs.forEach((cell) => puzzle.currentGame.play('open', cell));
      return collect({ ...puzzle, drillSlot: createDrillSlot(puzzle.store) }, collectMistakes);
    }
    expect(await drillsAfter(2, 0, 4)).toEqual([]);
    expect(await drillsAfter(3)).toHaveLength(1);
  });

  it.each([['this version', {}], ['version 1', { misses: { [IDEAS[0]]: 1 } }]])('a loss that was searched by %s and taken back counts once', async (_, stored) => {
    const source = sourceAfter(WALL, 24);
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
    source.currentGame.play('open', 1);
    await collect(source, collectLoss);
    changeDrills(source.drillSlot, () => stored);
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
    [['takeBack', 0], ['open', 2], ['open', 0], ['open', 4]].forEach((move) => source.currentGame.play(...move));
    expect(source.currentGame.result.value).toHaveProperty('replaces', expect.any(String));
    await collect(source, collectLoss, collectMistakes);
    expect(mostMissed(source.drillSlot).map(({ count }) => count)).toEqual([1]);
  });

  it('a backup that has no drills leaves the player’s alone', async () => {
    const backup = await formatBackup(openPuzzle(WALL).store);
    const source = sourceAfter(WALL, 24, 1);
    await collect(source, collectLoss);
    await (await parseBackup(source.store, backup)).value();
    expect(readDrills(source.drillSlot).drills).toHaveLength(1);
  });

  it('a backup carries the drills, and one that cannot be played is dropped', async () => {
    const source = sourceAfter(WALL, 24, 1);
    const scenes = await collect(source, collectLoss);
    const broken = ['junk', '*#F../..F../...../...../.....', '...../...../...../...../.....']
      .map((scene) => ({ scene, due: 0, streak: 0 }));
    changeDrills(source.drillSlot, ({ drills }) => ({ drills: [...broken, ...drills] }));
    const backup = await formatBackup(source.store);

    const { store, drillSlot } = sourceAfter(WALL);
    await (await parseBackup(store, backup)).value();
    expect(createRound(drillSlot)).toHaveLength(1);
    expect(readDrills(drillSlot).drills.map(({ scene }) => scene)).toEqual(scenes);
  });
});
