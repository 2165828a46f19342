// Notices take their own room above the game, or inside the open dialog. Only a brief one floats.
import { whenParsed } from '@igroteka/game-core/scheduling';
import { html, nothing } from 'lit-html';
import { button, iconButton } from '../controls/controls.ts';
import { createElement, mount } from '../controls/mount.ts';
import { kitText } from '../text/index.ts';

interface NoticeOptions {
  /** A notice replaces the one before it with the same key. */
  key?: string;
  action?: { label: () => string; run: () => void };
  /** Good news that needs no answer: it floats, and goes by itself. */
  brief?: boolean;
}

const BRIEF_MS = 3500;
const HANDOVER_MS = 1000;

const dismissals = new Map<string, () => void>();
const shownAt = new WeakMap<Element, number>();

/** It takes notices even before the page has a body to put it in. */
let pageNotices: HTMLElement | undefined;

/** Gives the page its places for notices and announcements. */
export async function createNoticeArea(): Promise<void> {
  pageNotices = createElement('div', 'notices');
  const announcer = createElement('div', 'unseen announcer');
  announcer.setAttribute('aria-live', 'polite');
  await whenParsed();
  document.body.prepend(pageNotices, announcer);
}

/** A screen may give brief notices a place of their own, where they float over no control. */
const noticeArea = (brief = false): Element | undefined => [...document.querySelectorAll(
  `dialog[open] .notices${brief ? ', .brief-notices' : ''}`,
)].at(-1) ?? pageNotices;

export const dismiss = (key: string): void => dismissals.get(key)?.();

/** Shows a message, worded afresh whenever the language changes. */
export function notify(text: () => string, options: NoticeOptions = {}): void {
  const { key = text(), action, brief } = options;
  dismiss(key);
  const notice = createElement('div', brief ? 'notice brief' : 'notice');
  notice.classList.toggle('with-action', action !== undefined);
  notice.setAttribute('role', 'alert');
  const unmount = mount(notice, () => html`
    <p>${text()}</p>
    ${action ? button({ label: action.label(), onClick: () => { dismiss(key); action.run(); } }) : nothing}
    ${brief ? nothing : iconButton({
      icon: 'close', label: kitText.value.close, look: 'quiet', onClick: () => dismiss(key),
    })}`);
  const expiry = brief ? setTimeout(dismiss, BRIEF_MS, key) : undefined;
  dismissals.set(key, () => {
    clearTimeout(expiry);
    dismissals.delete(key);
    unmount();
    notice.remove();
  });
  // A notice with something to do always counts as unread.
  shownAt.set(notice, action ? Infinity : performance.now());
  noticeArea(brief)?.append(notice);
  if (!brief && notice.closest('dialog')) notice.parentElement?.parentElement?.scrollTo(0, 0);
}

/** A notice outlives its dialog if it has not been read yet, or offers something to do. */
export function handOverNotices(closed: Element): void {
  const isUnread = (notice: Element): boolean => (
    performance.now() - (shownAt.get(notice) ?? 0) < HANDOVER_MS
  );
  noticeArea()?.append(...[...closed.querySelectorAll('.notice')].filter(isUnread));
}

let waits = 0;
let waitingSign: HTMLElement | undefined;

/** Shows «Загрузка…» after a delay: one sign, however many things wait. Returns its hiding. */
export function showWaiting(delayMs = 0): () => void {
  let isShown = false;
  const timer = setTimeout(() => {
    isShown = true;
    waits += 1;
    waitingSign ??= createElement('div', 'notice brief waiting');
    waitingSign.setAttribute('aria-live', 'polite');
    noticeArea(true)?.append(waitingSign);
    waitingSign.textContent = kitText.peek().waiting;
  }, delayMs);
  return () => {
    clearTimeout(timer);
    if (isShown) waits -= 1;
    isShown = false;
    if (waits === 0) waitingSign?.remove();
  };
}

/** Tells a screen reader what has just happened, in a few words. */
export function announce(text: string): void {
  document.querySelector('.announcer')
    ?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
}
