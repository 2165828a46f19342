// The offer to install a game or the hub as an app. It is made once, on the third day of play.
import { dateKey } from '@igroteka/game-core/calendar';
import { readOnlySave } from '@igroteka/game-core/storage/read-only';
import type { Store } from '@igroteka/game-core/storage/store';
import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import * as v from 'valibot';
import { openDialog } from '../controls/dialog.ts';
import { isFramed } from '../embed/host.ts';
import { isSafariTab } from '../page/eviction.ts';
import { dismiss, notify } from '../page/notices.ts';
import { kitMoreText } from '../text/index.ts';

declare global {
  interface Window {
    /** The `beforeinstallprompt` event. It may come before any script, so the page keeps it. */
    installPrompt?: { prompt: () => Promise<unknown> };
  }
}

const NOTICE = 'install';
const DAYS_OF_PLAY = 3;
/** The player first sees how the game has ended. */
const REST_MS = 1500;

const format = {
  version: 1,
  schema: v.object({ days: v.array(v.string()), isMade: v.boolean() }),
};
const offerSlot = (store: Store) => store.localSlot('install-offer', format);
type OfferSlot = ReturnType<typeof offerSlot>;

const words = () => kitMoreText.value.install;

/** Safari has no prompt, so there the player is told what to press. */
export function install(): void {
  if (window.installPrompt) window.installPrompt.prompt().catch(() => undefined);
  else {
    openDialog({
      title: () => words().title,
      body: () => html`<p>${words().inSafari}</p><p>${words().startsEmpty}</p>`,
    });
  }
}

/** True at most once. An offer that cannot be noted is not made, as it would come every day. */
function takeOffer(slot: OfferSlot, days: string[]): boolean {
  const canInstall = (window.installPrompt !== undefined || isSafariTab())
    && !matchMedia('(display-mode: standalone)').matches;
  if (!canInstall || days.length < DAYS_OF_PLAY || slot.read()?.isMade) return false;
  slot.write({ days, isMade: true });
  return slot.isSaved();
}

/** For the hub, whose days of play are those of its games. Gives a check: is it time to offer? */
export function createHubOffer(store: Store, games: readonly string[]): () => boolean {
  const slot = offerSlot(store);
  const daysOf = (game: string) => readOnlySave(game).value('install-offer', format)?.days ?? [];
  return () => !isFramed() && takeOffer(slot, [...new Set(games.flatMap(daysOf))]);
}

/** Counts the days with a press in the game, and offers when the game next comes to rest. */
export function offerInstallWhen(store: Store, isAtRest: () => boolean): void {
  if (isFramed()) return;
  const slot = offerSlot(store);
  let lastDay: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function noteDay(): void {
    const today = dateKey(new Date());
    if (today === lastDay) return;
    lastDay = today;
    const { days, isMade } = slot.read() ?? { days: [], isMade: false };
    if (days.length < DAYS_OF_PLAY) slot.write({ days: [...new Set([...days, today])], isMade });
  }

  function offer(): void {
    const isBusy = document.hidden || document.querySelector('dialog, :active');
    if (isBusy || !takeOffer(slot, slot.read()?.days ?? [])) return;
    const action = { label: () => words().accept, run: install };
    notify(() => words().offer, { key: NOTICE, action });
  }

  ['pointerup', 'keyup'].forEach((type) => window.addEventListener(type, noteDay, true));
  computed(isAtRest).subscribe((isResting) => {
    clearTimeout(timer);
    // A page that opens on a finished game has not been played yet.
    if (isResting) timer = setTimeout(() => lastDay && offer(), REST_MS);
    // To play on is to decline. The page must not move under a finger, though.
    else if (!document.querySelector(':active')) dismiss(NOTICE);
  });
}
