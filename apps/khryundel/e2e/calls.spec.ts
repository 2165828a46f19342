import { setHidden } from '@igroteka/dev-kit/checks';
import { HOUR, SECOND } from '../src/rules/pet.ts';
import { expect, pigOn, test } from './testing/pig.ts';

/** No test can answer the browser's own prompt. */
const NOTIFICATION = `{
  window.notices = { asked: 0, shown: [] };
  window.Notification = class {
    static permission = 'default';
    static requestPermission() {
      notices.asked += 1;
      return new Promise((resolve) => { notices.answer = (answer) => resolve(this.permission = answer); });
    }
    constructor(title, { body }) { notices.shown.push(body); }
  };
}`;

const shown = (page) => expect.poll(() => page.evaluate('notices.shown'));

test('permission is asked on a click, with a reason; then come a sample, one call a need, and one at death', async ({ page, pig }) => {
  await page.addInitScript(NOTIFICATION);
  await pig.open();
  expect(await page.evaluate('notices.asked')).toBe(0);
  await pig.ring();
  await expect(pig.bubble).toContainText('позвать, когда проголодаюсь или соскучусь');
  await page.evaluate('notices.answer("granted")');
  await shown(page).toEqual(['Хрю! Вот так я буду тебя звать.']);
  await expect(pig.bubble).toHaveText('Позову, пока эта вкладка открыта. Из закрытой не смогу.');
  await pig.ring();
  await shown(page).toHaveLength(2);
  expect(await page.evaluate('notices.shown.length = 0; notices.asked')).toBe(1);

  await setHidden(page, true);
  await pig.wait(59.9 * HOUR, Infinity);
  await shown(page).toEqual([]);
  await pig.wait(41 * HOUR, 4 * HOUR);
  await shown(page).toEqual([
    'Я проголодался! Покорми меня.', 'Я скучаю по тебе! Поговори со мной.', 'Хрюндель стал ангелом.',
  ]);
});

test('a call that fell due while the page was closed is sent when the player next leaves', { tag: '@slow' }, async ({ page, pig }) => {
  await page.addInitScript(`${NOTIFICATION} Notification.permission = 'granted';`);
  await pig.open({ satiety: 9 });
  await shown(page).toEqual([]);
  for (const hidden of [true, false, true]) {
    await setHidden(page, hidden);
    await pig.wait(SECOND);
    await shown(page).toEqual(['Я проголодался! Покорми меня.']);
  }
});

test('refused, he says that he will call with the tab, and does', async ({ page, pig }) => {
  await page.addInitScript(NOTIFICATION);
  await pig.open({ mood: 9 });
  await pig.ring();
  await page.evaluate('notices.answer("denied")');
  await expect(pig.bubble).toContainText('значком и заголовком вкладки');
  await setHidden(page, true);
  await expect(page).toHaveTitle(/Я скучаю по тебе/);
  await shown(page).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test('the sample does not promise a call', { tag: '@slow' }, async ({ page, pig }) => {
    await page.addInitScript(`${NOTIFICATION} Notification.permission = 'granted';`);
    await pig.open();
    await pig.ring();
    await expect(pig.bubble).toContainText('могу не дозваться');
  });
});

test('in a frame he says hello, says that he cannot notify, and offers his own tab', async ({ page, context, site }) => {
  await page.goto(`${site.otherSiteUrl}/blank`);
  await page.setContent(`<script src="${site.url}/khryundel/embed.js"></script><igroteka-khryundel></igroteka-khryundel>`);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.bubble')).toHaveText('Хрю! Я Хрюндель. Давай дружить!');
  await pigOn(frame).choose('уведомления');
  const offer = frame.getByRole('listitem').filter({ hasText: 'Уведомления' });
  await expect(offer).toContainText('позвать не может');
  const [tab] = await Promise.all([context.waitForEvent('page'), offer.getByRole('button').click()]);
  await expect(tab).toHaveURL(`${site.url}/khryundel/index.html`);
});
