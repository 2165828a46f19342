// Assertions and probes that every game's browser tests share.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const SCREENS = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 667, height: 375 },
  tablet: { width: 768, height: 1024 },
  desktop: { width: 1280, height: 800 },
};

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .setLegacyMode()
    .analyze();
  const found = violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ''}`));
  expect(found).toEqual([]);
}

/** The page does not scroll, and no control is cut off or too narrow for its words. */
export async function expectOnScreen(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const { innerWidth: width, innerHeight: height } = window;
    const faults = scrollWidth > width || scrollHeight > height ? [`the page is ${scrollWidth}x${scrollHeight}`] : [];
    for (const control of document.querySelectorAll('.button, .segmented > *, .counter, dialog')) {
      const box = control.getBoundingClientRect();
      const scrolls = control.parentElement?.closest('.dialog-body, .aside') != null;
      const outside = box.left < -1 || box.right > width + 1
        || (!scrolls && (box.top < -1 || box.bottom > height + 1));
      if (box.width > 0 && (outside || control.scrollWidth > control.clientWidth + 1)) {
        faults.push(control.getAttribute('aria-label') ?? control.textContent.trim());
      }
    }
    return faults;
  })).toEqual([]);
}

/** Hides or shows the tab as far as the page can tell. Playwright's own pages never hide. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

export interface PlayedSound {
  seconds: number;
  peak: number;
}

/** Call before `goto`. Gives a reader of the sounds that reached the real Web Audio API. */
export async function recordSounds(page: Page): Promise<() => Promise<PlayedSound[]>> {
  await page.addInitScript(`{
    window.playedSounds = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      // howler unlocks audio with a buffer of one silent sample.
      if (this.buffer?.length > 1) {
        const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
        playedSounds.push({ seconds: this.buffer.duration, peak: peak * window.Howler.volume() });
      }
      return start.apply(this, args);
    };
  }`);
  return () => page.evaluate<PlayedSound[]>('window.playedSounds');
}
