import { HOUR } from '../src/rules/pet.ts';
import { expect, expectMessages, test } from './testing/real.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };
const LONELY = 'Я скучаю по тебе! Поговори со мной.';

test('a really hidden tab puts him to sleep and stops the microphone; on a return he is seen to wake', async ({ launch }) => {
  const { page, pig, hide } = await (await launch({ given: HALF })).openTab();
  await pig.body.click();
  await expect.poll(() => page.evaluate('speech.live !== undefined')).toBe(true);
  await hide();
  await pig.is('sleeping');
  expect(await page.evaluate('speech.live')).toBeUndefined();

  const firstSight = await page.evaluateHandle(() => {
    const seen = [];
    document.addEventListener('visibilitychange', () => seen.push(document.querySelector('.pig').dataset.pose));
    return seen;
  });
  await page.bringToFront();
  await pig.is('idle');
  expect(await firstSight.jsonValue()).toEqual(['asleep']);
});

test('the real light sensor puts him to sleep in the dark, and wakes him with the light', async ({ launch }) => {
  const shine = (devTools, value) => devTools
    .send('Emulation.setSensorOverrideReadings', { type: 'ambient-light', reading: { single: { value } } });
  const browser = await launch({ given: HALF, features: 'GenericSensorExtraClasses', permissions: ['ambient-light-sensor'] });
  const { page, pig, devTools } = await browser.openTab(async (session) => {
    await session.send('Emulation.setSensorOverrideEnabled', { type: 'ambient-light', enabled: true });
    await shine(session, 300);
  });
  await shine(devTools, 0);
  await pig.is('sleeping');
  await expect(pig.button('Зажечь лампу')).toBeVisible();
  await shine(devTools, 300);
  await pig.is('idle');
  await pig.openPanel('Что он чувствует');
  await expect(page.getByRole('listitem').nth(1)).toHaveText(/Свет\s+работает/);
});

test('he calls from a hidden tab through the service worker; a second tab shows the same pig, and its meal outlives it', async ({ launch }) => {
  const browser = await launch({ given: { satiety: 50, mood: 9 }, permissions: ['notifications'] });
  const one = await browser.openTab();
  await one.hide();
  await browser.hasCalled(LONELY);
  await expectMessages(one.page, [LONELY]);
  await expect(one.page).toHaveTitle(/^\(!\) Я скучаю/);

  const other = await browser.openTab();
  await expectMessages(other.page, []);
  await other.pig.button('Покормить').click();
  await one.pig.is('eating');
  await expect(one.page).toHaveTitle('Хрюндель');
  await expect.poll(() => other.pig.level('satiety')).toBeGreaterThan(50);
  await other.page.close();
  await one.page.bringToFront();
  await one.pig.is('idle');
  expect(await one.pig.level('satiety')).toBeGreaterThan(50);
});

test('his stats and his age survive a restart of the browser', async ({ launch }) => {
  const first = await launch({ given: { ...HALF, satiety: 80, age: 50 * HOUR } });
  await first.openTab();
  await first.quit();
  const { page, pig } = await (await launch()).openTab();
  await expect(page.getByText('Подросток · ему 2 дня')).toBeVisible();
  expect(await pig.level('satiety')).toBeLessThanOrEqual(80);
  expect(await pig.level('satiety')).toBeGreaterThan(await pig.level('mood'));
});
