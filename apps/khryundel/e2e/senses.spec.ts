import { HOUR } from '../src/rules/pet.ts';
import { expect, expectMessages, test } from './testing/real.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };
const LONELY = 'Я скучаю по тебе! Поговори со мной.';

test('a really hidden tab puts him to sleep and stops the microphone; on a return he is seen to wake', { tag: '@slow' }, async ({ launch }) => {
  const { page, pig, hide } = await (await launch({ given: HALF })).openTab();
  await pig.body.click();
  await pig.button('Включить микрофон').click();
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

test('the real light sensor puts him to sleep in the dark, and wakes him with the light', { tag: '@slow' }, async ({ launch }) => {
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
  await expect(page.getByRole('dialog')).toContainText(/Свет\s+работает/);
});

test('he calls from a hidden tab through the service worker; a second tab shows the same pig, and its meal outlives it', { tag: '@slow' }, async ({ launch }) => {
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
  await expect(one.pig.body).toHaveAttribute('data-activity', /idle|eating/);
  expect(await one.pig.level('satiety')).toBeGreaterThan(50);
});

test('he eats on while the player goes from one of his tabs to another', { tag: '@slow' }, async ({ launch }) => {
  const browser = await launch({ given: { satiety: 20 } });
  const [one, other] = [await browser.openTab(), await browser.openTab()];
  await other.pig.button('Покормить').click();
  await one.pig.is('eating');
  await one.page.bringToFront();
  const level = await one.pig.level('satiety');
  await expect.poll(() => one.pig.level('satiety')).toBeGreaterThan(level + 1);
  await one.pig.is('eating');
});

test('an installed app calls through a periodic sync with the page closed', { tag: '@slow' }, async ({ launch, site }) => {
  const browser = await launch({ given: { satiety: 50, mood: 9 }, permissions: ['notifications'] });
  const { page, pig, hide } = await browser.openTab(async (session) => {
    // No test can install the app, which is what lets it register.
    await session.send('Page.enable');
    await session.send('Page.addScriptToEvaluateOnNewDocument', { source: 'PeriodicSyncManager.prototype.register = async (tag) => { window.syncTag = tag; };' });
  });
  await pig.openPanel('Что он чувствует');
  await expect(page.getByRole('dialog')).toContainText('и при закрытой игре');
  await expect.poll(() => page.evaluate('caches.has("igroteka:khryundel:calls")')).toBe(true);
  const tag = await page.evaluate('syncTag');
  // As if the page were killed, with no time to call by itself.
  await page.evaluate('Cache.prototype.put = async () => {}; ServiceWorkerRegistration.prototype.showNotification = async () => {}');
  await page.goto(`${site.url}/khryundel/icon-192.png`);
  await hide();

  const devTools = await page.context().newCDPSession(page);
  const registrationId = await new Promise<string>((resolve) => {
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL.endsWith('/khryundel/'));
      if (own) resolve(own.registrationId);
    });
    void devTools.send('ServiceWorker.enable');
  });
  await devTools.send('ServiceWorker.dispatchPeriodicSyncEvent', { origin: site.url, registrationId, tag });
  await expectMessages(page, [LONELY]);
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
