import { expect, it, vi } from 'vitest';
import { createRunner } from './runner.ts';
import { serve } from './worker.ts';

function setUp() {
  const seen = { spawned: 0, steps: 0 };
  const jobs = {
    * count() {
      let steps = 1;
      while ((yield 0.5) < 1) {
        steps += 1;
        seen.steps += 1;
      }
      return steps;
    },
    crash: () => { throw new Error('broken'); },
  };
  const spawn = () => {
    seen.spawned += 1;
    const { port1, port2 } = new MessageChannel();
    serve(jobs, port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
  const report = vi.fn();
  return { seen, report, runner: createRunner(spawn, report) };
}

it('runs a search until its budget is spent', async () => {
  expect(await setUp().runner.run('count', 0, { budgetSteps: 50 })).toBe(50);
});

it('cancels an endless search, and keeps the worker', async () => {
  const { runner, seen, report } = setUp();
  const cancel = new AbortController();
  expect(await runner.run('count', 0, { signal: cancel.signal, onProgress: () => cancel.abort() })).toBeUndefined();
  await runner.run('count', 0, { budgetSteps: 1 });
  seen.steps = 0;
  await runner.run('count', 0, { budgetSteps: 5 });
  expect(seen).toEqual({ spawned: 1, steps: 4 });
  expect(report).not.toHaveBeenCalledWith(true);
});

it('reports a crash once, and answers the next request from a new worker', async () => {
  const { runner, seen, report } = setUp();
  expect(await runner.run('crash', 0)).toBeUndefined();
  expect(await runner.run('count', 0, { budgetSteps: 3 })).toBe(3);
  expect([seen.spawned, report.mock.calls]).toEqual([2, [[true], [false]]]);
});

it('gives up on a worker that is silent, or cannot be made', async () => {
  vi.useFakeTimers();
  const report = vi.fn();
  const silent = createRunner(() => ({ postMessage() {}, terminate() {} }), report).run('count', 0);
  vi.runAllTimers();
  vi.useRealTimers();
  const missing = createRunner(() => { throw new Error('no workers'); }, report).run('count', 0);
  expect([await silent, await missing]).toEqual([undefined, undefined]);
  expect(report).toHaveBeenCalledTimes(2);
});
