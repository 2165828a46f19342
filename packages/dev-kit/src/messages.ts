// The messages that a game sends through the system's share sheet, and the links in them.
import { expect, type Page } from '@playwright/test';

/** Stands in for the share sheet, and gives the one message that `act` sends. */
export async function sentMessage(page: Page, act: () => Promise<unknown>): Promise<string> {
  await page.evaluate('window.sent = []; navigator.share = async ({ text }) => { sent.push(text); }; 0');
  await act();
  await expect.poll(() => page.evaluate('sent.length')).toBe(1);
  return page.evaluate('sent[0]');
}

export const linkIn = (message: string): string => /https?:\S+/.exec(message)?.[0] ?? '';

/** Presses a button that sends a link, and gives that link as it opens under another save. */
export async function linkForFriend(page: Page, name: string, save = 'friend'): Promise<string> {
  const message = await sentMessage(page, () => page.getByRole('button', { name, exact: true }).click());
  return linkIn(message).replace('#', `?save=${save}#`);
}
