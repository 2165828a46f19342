import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';

const screen = vi.hoisted(() => ({ notice: undefined, signs: 0 }));

vi.mock('../language/language.ts', () => ({ loadWords: async () => undefined }));
vi.mock('../text/index.ts', () => ({ kitText: {} }));
vi.mock('./notices.ts', () => ({
  notify(_, { action }) { screen.notice = action; },
  dismiss() { screen.notice = undefined; },
  showWaiting() {
    let isShown = true;
    screen.signs += 1;
    return () => {
      if (isShown) screen.signs -= 1;
      isShown = false;
    };
  },
}));

let lazyFeature;
const reload = vi.fn();

beforeEach(async () => {
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal('window', { location: { href: '', reload } });
  vi.stubGlobal('document', { readyState: 'complete' });
  vi.stubGlobal('reportError', (error) => { throw error; });
  reload.mockClear();
  Object.assign(screen, { notice: undefined, signs: 0 });
  ({ lazyFeature } = await import('./lazy.ts'));
});
afterEach(() => { vi.useRealTimers(); });

const settled = () => vi.advanceTimersByTimeAsync(0);

/** A feature whose every import waits until the test lets it arrive or fail. */
function held() {
  const waiting = [];
  const create = vi.fn((module) => module.name);
  const feature = lazyFeature(
    () => new Promise((resolve, reject) => { waiting.push({ resolve, reject }); }),
    create,
  );
  const end = async (how) => {
    await settled();
    waiting.splice(0).forEach(how);
    return settled();
  };
  return {
    feature,
    create,
    arrive: () => end(({ resolve }) => resolve({ name: 'api' })),
    fail: () => end(({ reject }) => reject(new Error('offline'))),
  };
}

function pressRetry() {
  const { run } = screen.notice;
  screen.notice = undefined;
  run();
}

it('is made once however many wait for it, and is then used at once', async () => {
  const { feature, create, arrive } = held();
  const used = [];
  expect([feature.status.value, feature.value]).toEqual(['idle', undefined]);
  void feature.prefetch();
  void feature.use((api) => used.push(api));
  void feature.use((api) => used.push(api));
  expect([feature.status.value, screen.signs]).toEqual(['loading', 2]);
  await arrive();
  void feature.use((api) => used.push(api));
  expect([feature.status.value, feature.value, screen.signs]).toEqual(['ready', 'api', 0]);
  expect([used, create.mock.calls.length]).toEqual([['api', 'api', 'api'], 1]);
});

it('says nothing of a prefetch that fails, until the feature is needed', async () => {
  const { feature, fail } = held();
  const isNeeded = signal(false);
  feature.needWhen(() => isNeeded.value);
  void feature.prefetch();
  await fail();
  expect([feature.status.value, screen.notice]).toEqual(['failed', undefined]);
  isNeeded.value = true;
  await fail();
  expect(screen.notice).toBeDefined();
});

it('keeps the notice of one feature when another arrives, and retries all that failed', async () => {
  const [one, two, other] = [held(), held(), held()];
  const used = [];
  [one, two, other].forEach(({ feature }, at) => feature.use(() => used.push(at)));
  await one.fail();
  await two.fail();
  await other.arrive();
  pressRetry();
  await one.arrive();
  await two.arrive();
  expect([used, screen.notice]).toEqual([[2, 0, 1], undefined]);
});

it('reports a feature that hangs, and still uses it, once, if it comes', async () => {
  const { feature, arrive } = held();
  const action = vi.fn();
  const told = feature.use(action);
  await vi.advanceTimersByTimeAsync(8000);
  await told;
  expect([screen.notice !== undefined, screen.signs]).toEqual([true, 0]);
  await arrive();
  expect([action.mock.calls, screen.notice]).toEqual([[['api']], undefined]);
});

it.each([true, false])('reloads after a failed retry only if the server answers: %s', async (ok) => {
  vi.stubGlobal('fetch', async () => ({ ok }));
  const { feature, fail } = held();
  void feature.use();
  await fail();
  pressRetry();
  await fail();
  expect([reload.mock.calls.length, screen.notice !== undefined]).toEqual([Number(ok), !ok]);
});
