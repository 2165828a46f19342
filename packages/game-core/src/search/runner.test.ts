import {
  describe, expect, it, onTestFinished, vi,
} from 'vitest';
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

describe('with a worker that hangs', () => {
  function setUpHanging() {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const workers = [];
    const [failures, delays] = [vi.fn(), vi.fn()];
    const runner = createRunner(() => {
      workers.push({ postMessage: vi.fn(), terminate: vi.fn() });
      return workers.at(-1);
    }, failures, delays);
    return {
      runner,
      workers,
      failures,
      told: () => delays.mock.calls.map(([delay]) => delay),
      retry: () => delays.mock.lastCall[1](),
      answer(worker, result) {
        worker.postMessage.mock.calls
          .forEach(([{ id }]) => worker.onmessage({ data: { id, result } }));
      },
    };
  }

  it('tells of the delay on time, however often it is asked', () => {
    const { runner, told } = setUpHanging();
    const seen = Array.from({ length: 8 }, () => {
      runner.run('count', 0);
      vi.advanceTimersByTime(1000);
      return told().at(-1);
    });
    expect(seen).toEqual([...Array(7).fill('slow'), 'stuck']);
  });

  it('still takes a late answer', async () => {
    const {
      runner, workers, told, answer, failures,
    } = setUpHanging();
    const job = runner.run('count', 0);
    vi.runAllTimers();
    answer(workers[0], 7);
    vi.runAllTimers();
    expect([await job, told(), failures.mock.calls]).toEqual([7, ['slow', 'stuck', 'none'], [[false]]]);
  });

  it.each(['a retry', 'a new request'])('gives its jobs to a new worker on %s', async (cause) => {
    const {
      runner, workers, retry, answer,
    } = setUpHanging();
    const job = runner.run('count', 0);
    vi.runAllTimers();
    if (cause === 'a retry') retry();
    else runner.run('count', 1);
    answer(workers[1], 7);
    expect([await job, workers[0].terminate.mock.calls.length]).toEqual([7, 1]);
  });

  it('drops it, and the message, when its last job is cancelled', () => {
    const { runner, workers, told } = setUpHanging();
    const cancel = new AbortController();
    runner.run('count', 0, { signal: cancel.signal });
    vi.runAllTimers();
    cancel.abort();
    expect([told().at(-1), workers[0].terminate.mock.calls.length]).toEqual(['none', 1]);
  });
});
