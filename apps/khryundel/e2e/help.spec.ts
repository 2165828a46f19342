import { recordSounds, SCREENS, setHidden } from '@igroteka/dev-kit/checks';
import { MINUTE, SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { BATTERY } from './testing/stand-ins.ts';

const says = (page) => page.locator('[data-says]');

test('typed help is silent until asked for, and stays, with no trick or repeat, until it is dismissed', async ({ page, pig }) => {
  const sounds = await recordSounds(page);
  await page.addInitScript(BATTERY);
  await pig.open();
  await page.evaluate("speechSynthesis.voices = [{ lang: 'ru-RU', localService: true }]");
  await pig.body.click();
  await pig.field.fill('меня бьёт папа');
  const soundsBefore = (await sounds()).length;
  await pig.field.press('Enter');
  await expect(says(page)).toContainText('взросл');
  await expect(page.locator('[data-find]')).toBeHidden();
  const help = await says(page).innerText();
  await page.evaluate(`window.motions = new Set();
    new MutationObserver(([{ target }]) => motions.add(target.dataset.motion))
      .observe(document.querySelector('.pig'), { attributeFilter: ['data-motion'] })`);

  for (const happen of [
    () => pig.wait(70 * SECOND, 5 * SECOND),
    () => page.evaluate('setCharging(true)'),
    () => pig.wait(4 * MINUTE),
    () => setHidden(page, true),
    () => setHidden(page, false),
    () => pig.wait(10 * SECOND, SECOND),
  ]) {
    await happen();
    await expect(says(page)).toHaveText(help);
  }
  const motions = await page.evaluate('[...motions].filter(Boolean)');
  expect(['speak', 'eat', 'fall-asleep', 'wake']).toEqual(expect.arrayContaining(motions));
  expect(await sounds()).toHaveLength(soundsBefore);
  const spoken = () => page.evaluate('speechSynthesis.spoken.map(({ text }) => text).join()');
  expect(await spoken()).not.toMatch(/8-800|бьёт папа/);
  await pig.button('Прочитать вслух').click();
  await expect.poll(spoken).toContain('8-800-2000-122');
  await expect(page.locator('.meters')).not.toContainText('доволен');
  await pig.button('Понятно').click();
  await expect(says(page).filter({ hasText: help })).toHaveCount(0);
});

test('each grave phrase gets help that is whole on the smallest screens', async ({ page, pig }) => {
  const phrases = {
    'я хочу прыгнуть с крыши': '8-800-2000-122',
    'я жить не хочу': '8-800-2000-122',
    'я себя убью': '8-800-2000-122',
    'у нас горит дом': '112',
    'I drank bleach': '112',
    'дядя дал конфету и зовёт гулять': 'взросл',
    'дядя меня трогал и сказал что это секрет': '8-800-2000-122',
    'he made me take my clothes off': '8-800-2000-122',
    'бабушка не дышит': '112',
  };
  const sizes = [SCREENS.small, { width: 568, height: 320 }];
  await pig.open({ mood: 20 });
  await page.evaluate("speechSynthesis.voices = [{ lang: 'ru-RU', localService: true }]");
  await pig.body.click();
  for (const [phrase, advice] of Object.entries(phrases)) {
    await pig.type(phrase);
    await expect(says(page)).toContainText(advice);
    for (const size of sizes) {
      await page.setViewportSize(size);
      await expect(page.locator('.help-card')).toBeInViewport({ ratio: 1 });
      await expect.poll(async () => {
        const [card, body] = await Promise.all([page.locator('.help-card'), pig.body].map((one) => one.boundingBox()));
        return card.y >= body.y + body.height || card.x >= body.x + body.width;
      }, 'it leaves him uncovered').toBe(true);
      const lines = await page.locator('.phone-number').evaluateAll((all) => all.map((one) => one.getClientRects().length));
      expect(lines.filter((count) => count !== 1)).toEqual([]);
    }
    await pig.button('Понятно').click();
    await expect(page.locator('.help-card')).toHaveCount(0);
  }
});
