import { recordSounds, setHidden } from '@igroteka/dev-kit/checks';
import {
  DAY, HOUR, MINUTE, SECOND,
} from '../src/rules/pet.ts';
import { expect, NOON, test } from './testing/pig.ts';
import { seedFinds } from './testing/play.ts';
import { BATTERY } from './testing/stand-ins.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };

test('script draws an SVG pig whose stats start full, fall linearly and recover four times as fast', async ({ page, pig }) => {
  expect(await (await page.request.get('/khryundel/')).text()).toMatch(/<body>\s*<\/body>/);
  await pig.open();
  await expect(pig.body.locator('svg').first()).toBeVisible();
  await pig.shows(100, 100, 100);
  await pig.wait(MINUTE);
  await pig.shows(90, 94, 92);
  await pig.wait(30 * SECOND);
  await pig.button('Покормить').click();
  await pig.is('eating');
  await pig.wait(15 * SECOND);
  await pig.shows(95, 89.5, 88);
});

test('after a night with the page closed he is well, older, and says what happened', async ({ page, pig }) => {
  await pig.open({ age: 40 * HOUR });
  await page.goto('about:blank');
  await page.clock.setSystemTime(NOON + 12 * HOUR + SECOND);
  await page.goBack();
  await pig.is('sleeping');
  await pig.wakes();
  await pig.is('idle');
  await pig.shows(82, 100, 88);
  await expect(pig.bubble).toHaveText('Как я тебе рад! Я поспал и подрос!');
  await expect(page.getByText('Подросток · ему 2 дня')).toBeVisible();
});

test('a night that the computer spent suspended is sleep too', async ({ page, pig }) => {
  await pig.open();
  await page.clock.fastForward(12 * HOUR);
  await pig.shows(82, 100, 88);
});

test('a clock set back 8 hours changes nothing, and time then runs normally', async ({ page, pig }) => {
  await pig.open(HALF);
  await page.clock.setSystemTime(NOON - 8 * HOUR);
  await page.reload();
  await pig.wakes();
  await pig.shows(50, 50, 50);
  await pig.wait(MINUTE);
  await pig.shows(40, 44, 42);
});

test('he sleeps while the tab is hidden, and on a return is first seen asleep', async ({ page, pig }) => {
  await pig.open(HALF);
  await setHidden(page, true);
  await pig.wait(MINUTE);
  await setHidden(page, false);
  await pig.is('sleeping');
  await pig.shows(50, 74, 50);
  await pig.wakes();
  await pig.is('idle');
  await expect(pig.bubble).toHaveText('Вот и ты! Я спал и во сне летал!');
});

test('the lamp puts him to sleep, where he refuses food and talk, until he is rested', { tag: '@slow' }, async ({ pig }) => {
  await pig.open({ ...HALF, energy: 76 });
  await pig.button('Погасить лампу').click();
  await pig.is('sleeping');
  await pig.button('Покормить').click();
  await expect(pig.bubble).toHaveText('Хр-р-р… фью-ю…');
  await pig.body.click();
  await pig.wait(58 * SECOND);
  await pig.is('sleeping');
  await pig.wait(2 * SECOND);
  await pig.is('idle');
  await pig.button('Погасить лампу').click();
  await pig.button('Включить свет').click();
  await pig.is('idle');
});

test('he eats from a charger until it is pulled, he is full or he sleeps', async ({ page, pig }) => {
  await page.addInitScript(BATTERY);
  await pig.open(HALF);
  await page.evaluate('setCharging(true)');
  await pig.is('eating');
  await pig.body.click();
  await expect(pig.bubble).toHaveText('Погоди, я ем!');
  await page.evaluate('setCharging(false)');
  await pig.is('idle');
  await pig.button('Покормить').click();
  await pig.button('Погасить лампу').click();
  await pig.is('sleeping');
  await pig.button('Зажечь лампу').click();
  await page.evaluate('setCharging(true)');
  await pig.wait(76 * SECOND);
  await pig.is('idle');
  await pig.button('Покормить').click();
  await expect(pig.bubble).toHaveText('Спасибо, я сыт!');
});

test('left without input he dozes and says why; a click wakes him and then feeds him', async ({ pig }) => {
  await pig.open();
  await pig.wait(10 * MINUTE, MINUTE);
  await pig.wait(10 * SECOND);
  await pig.is('sleeping');
  await pig.shows(80, 100, 84);
  await expect(pig.bubble).toHaveText(/^Никого нет, я и задремал….*в меню есть пробный/);
  await pig.button('Покормить').click();
  await pig.is('eating');
});

test('he dies of two empty stats, not of one, and goes into the album', async ({ page, pig }) => {
  await pig.open({ satiety: 1, mood: 12, age: 3 * HOUR });
  await pig.wait(88 * SECOND);
  await expect(pig.meter('satiety')).toHaveAttribute('aria-valuenow', '0');
  await pig.is('idle');
  await pig.wait(2 * SECOND);
  await page.reload();
  await pig.is('dead');
  await expect(page.getByRole('main')).toContainText('Вы дружили 3 часа. Ему не хватило еды и внимания.');
  await pig.button('Покормить').click();
  await pig.is('dead');
  await pig.button('Новая игра').click();
  await pig.is('idle');
  await pig.shows(100, 100, 100);
  await pig.openPanel('Альбом');
  await expect(page.getByRole('listitem')).toHaveText([/Малыш · 3 часа.*Ему не хватило еды и внимания/s]);
  await expect(page.getByRole('listitem').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
});

test('a new game over a living pig asks first, and keeps the settings', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  await pig.button('Меню').click();
  await page.getByRole('slider', { name: 'Громкость' }).fill('25');
  await page.keyboard.press('Escape');
  await pig.choose('Новая игра');
  await expect(pig.button('Да, начать заново')).toBeVisible();
  await page.keyboard.press('Escape');
  await pig.shows(50, 50, 50);
  await pig.choose('Новая игра');
  await pig.button('Да, начать заново').click();
  await pig.shows(100, 100, 100);
  await pig.button('Меню').click();
  await expect(page.getByRole('slider', { name: 'Громкость' })).toHaveValue('25');
  await page.keyboard.press('Escape');
  await pig.openPanel('Альбом');
  await expect(page.getByRole('listitem')).toHaveText([/Время для него стоит/]);
});

test('a replaced pig is offered back, also after a reload, and the new one then waits in the album', async ({ page, pig }) => {
  await pig.open({ ...HALF, age: 30 * DAY });
  await expect(pig.button('Новая игра')).toHaveCount(0);
  await pig.choose('Новая игра');
  await pig.button('Да, начать заново').click();
  await pig.shows(100, 100, 100);
  await page.clock.setSystemTime(NOON + 12 * HOUR);
  await page.reload();
  await pig.wakes();
  await pig.button('Вернуть Хрюнделя').click();
  await pig.shows(50, 50, 50);
  await expect(page.getByText('Взрослый · ему 30 дней')).toBeVisible();
  await expect(pig.button('Вернуть Хрюнделя')).toHaveCount(0);
  await pig.openPanel('Альбом');
  await pig.button('Вернуть Хрюнделя').click();
  await pig.shows(82, 100, 88);
});

test('a backup carries a waiting pig', async ({ page, pig }) => {
  await pig.open({ ...HALF, age: 30 * DAY });
  await pig.choose('Новая игра');
  await pig.button('Да, начать заново').click();
  await pig.openPanel('Резервная копия');
  const [file] = await Promise.all([page.waitForEvent('download'), pig.button('Сохранить в файл').click()]);
  await page.evaluate(() => localStorage.removeItem('igroteka:khryundel:waiting'));
  await page.locator('input[type="file"]').setInputFiles(await file.path());
  await page.clock.resume();
  await page.getByRole('button', { name: /^Да,/ }).click();
  await pig.button('Вернуть Хрюнделя').click();
  await expect(page.getByText('Взрослый · ему 30 дней')).toBeVisible();
});

test('the trial pig is chosen in the menu, is marked, and wears nothing of the real one', async ({ page, context, pig }) => {
  const hat = page.locator('.pig [data-socket="hat"] > *');
  await seedFinds(context, 21, { worn: ['crown'] });
  await pig.open(HALF);
  await expect(hat).not.toHaveCount(0);
  await pig.choose('Быстрый темп');
  await expect(page.getByText('Это пробный поросёнок')).toBeVisible();
  await expect(hat).toHaveCount(0);
  await pig.button('К настоящему').click();
  await pig.shows(50, 50, 50);
  await expect(hat).not.toHaveCount(0);
});

test('hunger ends a round with its result, and he then says what he needs', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 11 });
  await pig.button('Ловить яблоки').click();
  await page.getByRole('application').click();
  await pig.wait(7 * SECOND);
  await expect(page.locator('.game-result')).toContainText('Я слишком голодный');
  await pig.wait(SECOND);
  await pig.button('Домой').click();
  await pig.wait(6 * SECOND, 3 * SECOND);
  await expect(pig.bubble).toHaveText('Животик урчит…');
});

test('a holiday freezes him for as long as it lasts', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  await pig.openPanel('Имя и отпуск');
  await page.getByRole('switch', { name: 'Отпуск' }).click();
  await pig.is('sleeping');
  await page.clock.setSystemTime(NOON + 500 * HOUR);
  await page.reload();
  await pig.button('Вернуть домой').click();
  await pig.is('idle');
  await pig.shows(50, 50, 50);
});

test('the fast pace is another pig, who calls at 108 s and dies at 150 s', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  const icon = page.locator('link[rel="icon"]');
  const calm = await icon.getAttribute('href');
  await pig.choose('Быстрый темп');
  await pig.shows(100, 100, 100);
  await setHidden(page, true);
  await pig.wait(107 * SECOND);
  await expect(page).toHaveTitle('Хрюндель');
  await pig.wait(SECOND);
  await expect(page).toHaveTitle(/Я проголодался/);
  await expect(icon).not.toHaveAttribute('href', calm);
  await pig.wait(41 * SECOND);
  await pig.is('sleeping');
  await pig.wait(SECOND);
  await pig.is('dead');
  await page.reload();
  await pig.is('dead');
  await pig.choose('Обычный темп');
  await pig.wakes();
  await pig.shows(50, 100, 50);
  await expect(page).toHaveTitle('Хрюндель');
  await expect(icon).toHaveAttribute('href', calm);
});

test('a bad pace gets a notice and the real pig', async ({ page, pig }) => {
  await pig.open(HALF, '?pace=turbo');
  await expect(page.getByRole('alert')).toContainText('normal, fast');
  await pig.shows(50, 50, 50);
});

test('his three tips come once, and go by themselves', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({});
  await expect(page.locator('[data-find]')).toBeVisible();
  async function listen() {
    const said = new Set();
    for (let step = 0; step < 28; step += 1) {
      await page.keyboard.press('Shift');
      await pig.wait(5 * SECOND);
      (await pig.bubble.allTextContents()).forEach((line) => said.add(line));
    }
    return [...said].join();
  }
  expect(await listen()).toMatch(/Нажми на меня.*нажми на яблоко.*мои игрушки/);
  await page.reload();
  expect(await listen()).not.toMatch(/Нажми на меня|игрушки/);
});

test('the trough feeds him', async ({ page, pig }) => {
  await pig.open(HALF);
  const trough = await page.locator('[data-part="trough"]').boundingBox();
  await page.mouse.click(trough.x + trough.width / 2, trough.y + trough.height * 0.7);
  await pig.is('eating');
});

test('he makes sounds from time to time, after the first touch and as loud as the slider says', { tag: '@slow' }, async ({ page, pig }) => {
  const sounds = await recordSounds(page);
  const volume = page.getByRole('slider', { name: 'Громкость' });
  await pig.open();
  await pig.wait(30 * SECOND, 5 * SECOND);
  expect(await sounds()).toEqual([]);
  await pig.button('Меню').click();
  await volume.fill('20');
  await expect(async () => {
    await page.keyboard.press('Shift');
    await page.clock.fastForward(3 * SECOND);
    await page.clock.runFor(300);
    expect((await sounds()).length).toBeGreaterThan(1);
  }).toPass({ intervals: [0] });
  const { peak } = (await sounds()).at(-1);
  expect(peak).toBeGreaterThan(0.01);
  expect(peak).toBeLessThanOrEqual(0.2);
  await volume.fill('0');
  await page.keyboard.press('Escape');
  await page.clock.runFor(500);
  const count = (await sounds()).length;
  await pig.button('Погасить лампу').click();
  await page.clock.runFor(SECOND);
  expect(await sounds()).toHaveLength(count);
});

test('after the browser has suspended his sound, the next tap brings it back', { tag: '@slow' }, async ({ page, pig }) => {
  const state = () => expect.poll(async () => {
    await page.clock.runFor(50);
    return page.evaluate('window.Howler?.ctx?.state');
  });
  await pig.open();
  await pig.button('Покормить').click();
  await state().toBe('running');
  await page.evaluate('Howler.ctx.suspend()');
  await state().toBe('suspended');
  await pig.button('Покормить').click();
  await state().toBe('running');
});
