// What every game needs before it draws: its store, the player's preferences and the viewport.
import '../styles/index.css';
import { createStore, prefixOf, type Store } from '@igroteka/game-core/storage/store';
import { effect, untracked } from '@preact/signals-core';
import { adaptToFrame } from '../embed/frame.ts';
import {
  isFramed, openMirror, openOwnTab, tellHost,
} from '../embed/host.ts';
import { BRAND_FIELDS, type Brand } from '../embed/protocol.ts';
import { lazyFeature } from './lazy.ts';
import { createViewport, type Viewport } from './viewport.ts';
import { createNoticeArea, notify } from './notices.ts';
import {
  choiceOf, choiceParameter, parameter, rejectParameter,
} from './parameters.ts';
import { guardPresses } from './press-guard.ts';
import { loadPreferences, type Preferences } from './preferences.ts';
import { kitText } from '../text/index.ts';

export interface Page {
  store: Store;
  preferences: Preferences;
  viewport: Viewport;
  /** `controls=minimal`: show the game, its counters and at most three controls. */
  isMinimal: boolean;
  /** Settles once the page has its body and its styles. Show nothing before that. */
  ready: Promise<unknown>;
}

const MAX_SAVE_NAME = 64;
const CONTROLS = ['full', 'minimal'] as const;

function reportStorageProblems(store: Store): void {
  const told = new Set<string>();
  effect(() => store.problems.value.forEach((problem) => {
    // Full and blocked mean the same to a player, and earn one notice between them.
    const key = problem === 'full' ? 'blocked' : problem;
    if (told.has(key)) return;
    told.add(key);
    const ownTab = { label: () => kitText.value.ownTab, run: openOwnTab };
    const reload = { label: () => kitText.value.retry, run: () => window.location.reload() };
    const actions: Partial<Record<typeof key, typeof reload>> = {
      blocked: isFramed() ? ownTab : undefined, unread: reload,
    };
    untracked(() => notify(() => kitText.value.storage[problem], { key, action: actions[key] }));
  }));
}

/** Gives a function that applies a host's colours. Their code is fetched only once one is given. */
function createBrandSetter(preferences: Preferences): (brand: Brand) => Promise<unknown> {
  const feature = lazyFeature(() => import('../brand/brand.ts'), ({ applyBrand }) => applyBrand);
  return async (brand) => {
    const isBranded = (brand.accent ?? brand.background) !== undefined || feature.status.peek() !== 'idle';
    return isBranded && feature.use((applyBrand) => applyBrand(brand, preferences));
  };
}

/** The build puts the first style sheet into the page. A host's own policy may forbid that. */
function ensureStyles(): Promise<unknown> | undefined {
  const link = document.querySelector('link[disabled]');
  if (!link || document.querySelector('style')?.sheet) return undefined;
  return new Promise((resolve) => {
    Object.assign(link, { disabled: false, onload: resolve, onerror: resolve });
  });
}

export async function openPage(game: string): Promise<Page> {
  tellHost({ igroteka: 'hello' });
  const ready = createNoticeArea().then(ensureStyles);
  guardPresses();
  const controls = choiceOf(CONTROLS, parameter('controls')) ?? 'full';
  const viewport = createViewport(controls);
  const save = parameter('save') ?? '';
  const isTooLong = save.length > MAX_SAVE_NAME;
  const saveName = isTooLong ? undefined : save;
  const store = createStore(game, saveName, await openMirror(prefixOf(game, saveName)));
  const [preferences] = await Promise.all([loadPreferences(store), store.recover()]);
  if (isTooLong) rejectParameter('save', save, () => kitText.value.saveName);
  choiceParameter('controls', CONTROLS);
  const setBrand = createBrandSetter(preferences);
  if (isFramed()) await ready.then(() => adaptToFrame(viewport, setBrand));
  await setBrand(Object.fromEntries(BRAND_FIELDS.map((name) => [name, parameter(name)])));
  reportStorageProblems(store);
  // A pasted link that differs only in its fragment does not load the page again by itself.
  window.addEventListener('hashchange', ({ newURL }) => {
    const { location } = window;
    if (newURL === location.href && location.hash.includes('=')) location.reload();
  });
  return {
    store, preferences, viewport, ready, isMinimal: controls === 'minimal',
  };
}
