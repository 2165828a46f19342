import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { isSafariTab, persistWhen } from './eviction.ts';

const DAY = 86_400_000;
const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) ${WEBKIT}`;
const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT}`;
const SAFARI = `${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1`;
const CHROME = `${MAC} Chrome/140.0.0.0 Safari/537.36`;
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

const settle = () => new Promise((resolve) => { setTimeout(resolve); });

function openPage(userAgent, { framed = false, installed = false, ...rest } = {}) {
  const page = Object.assign(new EventTarget(), { isButton: false, closest: () => page.isButton });
  page.parent = framed ? {} : page;
  const storage = { persisted: async () => false, persist: vi.fn(async () => false) };
  vi.stubGlobal('window', page);
  vi.stubGlobal('Element', EventTarget);
  vi.stubGlobal('navigator', { userAgent, storage, ...rest });
  vi.stubGlobal('matchMedia', () => ({ matches: installed }));
  const hasWon = signal(false);
  persistWhen(createStore('test'), () => hasWon.value);
  async function asksAfter(action) {
    await settle();
    action();
    await settle();
    return storage.persist.mock.calls.length;
  }
  return {
    win: () => asksAfter(() => [false, true].forEach((value) => { hasWon.value = value; })),
    click: (isButton) => asksAfter(() => Object.assign(page, { isButton }).dispatchEvent(new Event('click'))),
  };
}

beforeEach(() => { freshBrowser(); });
afterEach(() => { vi.useRealTimers(); });

it('asks at the first win, and after a silent refusal again a week later', async () => {
  const page = openPage(CHROME);
  expect([await page.click(true), await page.win(), await page.win()]).toEqual([0, 1, 1]);
  expect(await openPage(CHROME).win()).toBe(0);
  vi.setSystemTime(Date.now() + 8 * DAY);
  expect(await openPage(CHROME).win()).toBe(1);
});

it('shows Firefox’s prompt from a click on a button, and only ever once', async () => {
  const page = openPage(FIREFOX);
  expect([await page.win(), await page.click(false), await page.click(true)]).toEqual([0, 0, 1]);
  vi.setSystemTime(Date.now() + 8 * DAY);
  const later = openPage(FIREFOX);
  expect([await later.win(), await later.click(true)]).toEqual([0, 0]);
});

it.each([['in a frame', { framed: true }], ['on plain http', { storage: undefined }]])('asks and notes nothing %s', async (_, where) => {
  expect([await openPage(CHROME, where).win(), Object.keys(localStorage)]).toEqual([0, []]);
});

it.each([
  [true, SAFARI, {}],
  [true, `${MAC} Version/18.5 Safari/605.1.15`, {}],
  [false, SAFARI, { standalone: true }],
  [false, SAFARI, { installed: true }],
  [false, SAFARI, { framed: true }],
  [false, CHROME, {}],
  [false, `${IPHONE} CriOS/140.0 Mobile/15E148 Safari/604.1`, {}],
  [false, `${IPHONE} EdgiOS/140.0 Version/18.0 Mobile/15E148 Safari/604.1`, {}],
  [false, `${IPHONE} Mobile/15E148`, {}],
])('is a Safari tab: %s for %s %o', (expected, userAgent, where) => {
  openPage(userAgent, where);
  expect(isSafariTab()).toBe(expected);
});
