import { readFile } from 'node:fs/promises';
import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { DAY, SECOND } from '../src/rules/pet.ts';
import { expect, NOON, test } from './testing/pig.ts';
import { keepsakesOf, seedFinds } from './testing/play.ts';

test('a find is shown on the day\'s first visit only, is worn, and outlives him', async ({ page, context, pig }) => {
  await seedFinds(context, 1);
  await pig.open({});
  const [find, hat] = [page.locator('[data-find]'), page.locator('.pig [data-socket="hat"] > *')];
  await expect(find).toHaveAttribute('data-find', 'daisy');
  await page.reload();
  await pig.wakes();
  await expect(find).toHaveAttribute('data-find', 'daisy');
  await expect(hat).toHaveCount(0);
  await pig.wait(8 * SECOND, SECOND);
  await expect(pig.bubble).toHaveText(/Ромашка!/);
  await pig.wait(2 * SECOND);
  await find.click();
  await expect(find).toHaveCount(0);
  await expect(hat).toBeVisible();

  await page.reload();
  await pig.wakes();
  await expect(hat).toBeAttached();
  await expect(find).toHaveCount(0);

  await page.clock.setSystemTime(NOON + 30 * DAY);
  await page.reload();
  await pig.wakes();
  await pig.is('dead');
  await expect(find).toHaveCount(0);
  await pig.button('Новая игра').click();
  await expect(find).toHaveAttribute('data-find', 'pipe');
  expect((await keepsakesOf(page)).worn).toEqual(['daisy']);
});

test('the album undresses him, calls for a trick, and saves a picture', { tag: '@slow' }, async ({ page, context, pig }) => {
  await seedFinds(context, 21, { worn: ['crown'] });
  await pig.open({});
  await expect(page.locator('[data-find="strawberry"]')).toBeVisible();
  await pig.openPanel('Альбом');
  await pig.button('Корона').click();
  await page.getByRole('switch', { name: 'Носить' }).click();
  await expect(page.locator('.pig [data-socket="hat"] > *')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), pig.button('Сохранить открытку').click()]);
  const png = await readFile(await download.path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.length > 80_000]).toEqual(['PNG', 1080, true]);
  await pig.button('Барабан').click();
  await pig.wait(SECOND);
  await pig.button('Покажи!').click();
  await expect(pig.body).toHaveAttribute('data-motion', 'drum');
});

test('the postcard goes to the share sheet; closing that or pressing again saves nothing, and a refusal saves the file', { tag: '@slow' }, async ({ page, pig }) => {
  const saved = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  await page.addInitScript(`
    window.shared = [];
    navigator.canShare = ({ files }) => files.length === 1;
    navigator.share = async ({ files }) => {
      shared.push(files[0].type);
      throw new DOMException('', ['AbortError', 'InvalidStateError', 'NotAllowedError'][shared.length - 1]);
    };`);
  await pig.open({});
  await pig.openPanel('Альбом');
  for (const presses of [1, 2, 3]) {
    expect(saved).toEqual([]);
    await pig.button('Поделиться').click();
    await expect.poll(() => page.evaluate('shared')).toEqual(Array(presses).fill('image/png'));
  }
  await expect.poll(() => saved).toEqual(['khryundel.png']);
});

test('on a small phone held sideways, a find with its glow and a full chest are whole', { tag: '@slow' }, async ({ page, context, pig }) => {
  const [size, glow] = [{ width: 568, height: 320 }, 9];
  const margin = async () => {
    const box = await page.locator('[data-find]').boundingBox();
    return Math.min(box.x, size.height - box.y - box.height);
  };
  await page.setViewportSize(size);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await seedFinds(context, 21);
  await pig.open({ mood: 50 });
  await page.locator('[data-find]').click();
  await expect.poll(margin).toBeGreaterThanOrEqual(glow);
  await pig.button('Игрушки').click();
  await expect(page.locator('.chest button')).toHaveCount(16);
  await expectOnScreen(page);
  await pig.body.click();
  await pig.type('Жили-были три поросёнка. '.repeat(5));
  await expect.poll(margin).toBeGreaterThanOrEqual(glow);
});

test('he knows his birthday', { tag: '@slow' }, async ({ context, pig }) => {
  await seedFinds(context, 3);
  await pig.open({ age: 365 * DAY });
  await expect(async () => {
    await pig.wait(SECOND);
    expect(await pig.bubble.allTextContents()).toEqual([expect.stringMatching(/день рождения! Мне 1\sгод/)]);
  }).toPass({ intervals: [0] });
});

test('with every find, all that can be pressed in the room is big enough and uncovered', { tag: '@slow' }, async ({ page, context, pig }) => {
  await seedFinds(context, 20);
  await pig.open({});
  await expect(page.locator('[data-find="crown"]')).toBeVisible();
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect.poll(() => page.locator('.scene > button').evaluateAll((buttons) => buttons.filter((node) => {
      const {
        x, y, width, height,
      } = node.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return Math.min(width, height) < 43.9 || !node.contains(hit);
    }).map((node) => node.className)), JSON.stringify(size)).toEqual([]);
  }
  await page.clock.resume();
  await pig.openPanel('Альбом');
  await expectAccessible(page);
});
