import { startDesktop, whyNoDesktop } from './testing/desktop.ts';
import { expect, expectMessages, test } from './testing/real.ts';
import { callFromThrottledTab, HUNGRY } from './testing/throttled.ts';

const SAMPLE = 'Хрю! Вот так я буду тебя звать.';
const LONELY = 'Я скучаю по тебе! Поговори со мной.';

test('a throttled tab still calls, and never before the crossing', async ({ launch }) => {
  const { lateMs, lastTicks } = await callFromThrottledTab(launch);
  expect(lastTicks).toBeLessThan(5);
  expect(lateMs).toBeGreaterThanOrEqual(-1);
});

test('time in a frozen tab is sleep, and the call that fell due comes as it thaws', async ({ launch }) => {
  const browser = await launch({ given: { pace: 'fast', satiety: 20, energy: 20 }, permissions: ['notifications'] });
  const {
    page, pig, hide, devTools,
  } = await browser.openTab();
  await page.evaluate(`window.lifecycle = [];
    for (const type of ['freeze', 'resume']) document.addEventListener(type, () => lifecycle.push(type));`);
  await hide();
  await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });
  // Ten points of satiety take 12 s, and nothing in a frozen page can be waited for.
  await new Promise((resolve) => { setTimeout(resolve, 12_000); });
  await devTools.send('Page.setWebLifecycleState', { state: 'active' });
  await browser.hasCalled(HUNGRY);
  expect(await page.evaluate('lifecycle')).toEqual(['freeze', 'resume']);
  expect(await pig.level('energy')).toBeGreaterThan(35);
});

test('of two hidden tabs, one sends the call', async ({ launch }) => {
  const browser = await launch({ given: { pace: 'fast', satiety: 22 }, permissions: ['notifications'] });
  const tabs = [await browser.openTab(), await browser.openTab()];
  await tabs[1].hide();
  for (const { page } of tabs) await expect(page).toHaveTitle(`(!) ${HUNGRY}`, { timeout: 30_000 });
  await browser.hasCalled(HUNGRY);
  await expectMessages(tabs[0].page, [HUNGRY]);
  expect(browser.calls).toHaveLength(1);
});

test('after a visit to the hub, which has a worker too, the pig’s own worker sends the call', async ({ launch, site }) => {
  const browser = await launch({ given: { satiety: 50, mood: 9 }, permissions: ['notifications'] });
  const { page, hide } = await browser.openTab(async (devTools) => {
    await devTools.send('Page.navigate', { url: site.url });
    await devTools.send('Runtime.evaluate', { expression: 'navigator.serviceWorker.ready', awaitPromise: true });
  });
  await hide();
  await browser.hasCalled(LONELY);
  await expectMessages(page, [LONELY]);
  expect(await page.evaluate('navigator.serviceWorker.ready.then(({ scope }) => scope)')).toBe(`${site.url}/khryundel/`);
});

test.describe('on a Linux desktop', () => {
  let desktop;
  test.beforeAll(() => {
    const reason = whyNoDesktop();
    test.skip(reason !== undefined, reason);
  });
  test.afterEach(() => desktop?.stop());

  test('he eats while UPower says that the charger is in, and a full battery is no charger', async ({ launch }) => {
    const [PLUGGED, UNPLUGGED, FULL] = [1, 2, 4];
    desktop = await startDesktop('upower', 'org.freedesktop.UPower');
    const setState = (state: number) => desktop.python(
      `mock.SetupDisplayDevice(2, ${state}, ${state === FULL ? 100 : 50}.0, 40.0, 80.0, 2.5, 3600, 1800, True, 'battery', 1)`,
    );
    await setState(FULL);
    const browser = await launch({ given: { satiety: 50 }, env: desktop.env });
    const { page, pig } = await browser.openTab();
    await pig.openPanel('Что он чувствует');
    const finding = page.getByRole('listitem').filter({ hasText: 'Зарядка' });
    await expect(finding).toHaveText(/Зарядка\s+неизвестно/);
    await setState(UNPLUGGED);
    await expect(finding).toHaveText(/Зарядка\s+работает/);
    await page.keyboard.press('Escape');
    await pig.is('idle');
    await setState(PLUGGED);
    await pig.is('eating');
    await setState(UNPLUGGED);
    await pig.is('idle');
  });

  test('a click on his message in the notification area brings his tab back', async ({ launch }) => {
    const service = 'org.freedesktop.Notifications';
    desktop = await startDesktop('notification_daemon', service, { capabilities: 'actions body' });
    const browser = await launch({ permissions: ['notifications'], env: desktop.env });
    const { page, pig, hide } = await browser.openTab();
    // The tab ends up at an address other than the one that it loaded.
    await pig.choose('Быстрый темп');
    await expect(page).toHaveURL(/pace=fast/);
    await pig.is('idle');
    await pig.ring();
    await browser.hasCalled(SAMPLE);
    await hide();
    await expect.poll(() => desktop.python("print([str(args[4]) for _, args in mock.GetMethodCalls('Notify')])")).toContain(SAMPLE);
    await desktop.python(`mock.EmitSignal('${service}', 'ActionInvoked', 'us', [dbus.UInt32(1), 'default'])`);
    await pig.is('idle');
    expect(await page.evaluate(() => document.hidden)).toBe(false);
    await expectMessages(page, []);
  });
});
