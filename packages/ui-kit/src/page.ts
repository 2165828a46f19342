// What every game needs before it draws: its store, the player's preferences and the layout.
import './styles/index.css';
import { createStore, type Store } from '@igroteka/game-core/store';
import { effect, untracked } from '@preact/signals-core';
import { LIVE_ATTRIBUTES } from './embed/protocol.ts';
import { framed, openOwnTab } from './host.ts';
import { followLayout } from './layout.ts';
import { announcer, notify, pageNotices } from './notices.ts';
import { goOffline } from './offline.ts';
import { parameter, rejectParameter } from './parameters.ts';
import { createPreferences, type Preferences } from './preferences.ts';
import { kitText } from './text.ts';

export interface Page {
  store: Store;
  preferences: Preferences;
  /** Undefined in a frame, and wherever service workers are missing or refused. */
  serviceWorker: Promise<ServiceWorkerRegistration | undefined>;
}

const MAX_SAVE_NAME = 64;

function saveName(): string | undefined {
  const name = parameter('save');
  if (name === undefined || name.length <= MAX_SAVE_NAME) return name;
  rejectParameter('save', name, () => kitText.value.saveName);
  return undefined;
}

function reportStorageProblems(store: Store): void {
  const told = new Set<string>();
  effect(() => store.problems.value.forEach((problem) => {
    // Full and blocked mean the same to a player, and earn one notice between them.
    const key = problem === 'full' ? 'blocked' : problem;
    if (told.has(key)) return;
    told.add(key);
    const ownTab = { label: () => kitText.value.ownTab, run: openOwnTab };
    untracked(() => notify(() => kitText.value.storage[problem], {
      key, action: framed && key === 'blocked' ? ownTab : undefined,
    }));
  }));
}

export function openPage(game: string): Page {
  document.body.append(pageNotices, announcer);
  followLayout();
  const store = createStore(game, saveName());
  const preferences = createPreferences(store);
  LIVE_ATTRIBUTES.forEach((name) => preferences.overrule(name, parameter(name)));
  reportStorageProblems(store);
  // A pasted link that differs only in its fragment does not load the page again by itself.
  window.addEventListener('hashchange', () => {
    if (window.location.hash.includes('=')) window.location.reload();
  });
  return { store, preferences, serviceWorker: goOffline() };
}
