import { expect, test as base } from '@igroteka/dev-kit/fixtures';
import { writeFileSync } from 'node:fs';
import { minesOf } from './testing/answers.ts';
import { BROWSERS, oldFirefox } from './testing/browsers.ts';
import { addressOf, GAMES } from './testing/games.ts';

const WATCH_FAULTS = `void ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) => (
  addEventListener(type, (event) => (window.faults ??= []).push(String(event.message ?? event.reason ?? event.blockedURI)))
))`;

const COLOURS = '(({ backgroundColor, color }) => [backgroundColor, color])(getComputedStyle(document.documentElement))';

const element = (selector) => `document.querySelector('${selector}')`;
const button = (name) => `[...document.querySelectorAll('button')].find((one) => (one.getAttribute('aria-label') ?? one.innerText.trim()) === '${name}')`;
const STILL = '!document.getAnimations().some((one) => one instanceof CSSTransition)';
const PIG = element('[data-activity]');

// One after another, so that no two install the same browser.
base.describe.configure({ mode: 'default' });

function playerOf(driver, site) {
  const until = (expression, timeout = 30_000) => (
    expect.poll(() => driver.evaluate(`Boolean(${expression})`), { timeout, message: expression }).toBe(true)
  );
  return {
    until,
    read: driver.evaluate,
    sees: (text, timeout) => until(`document.body.innerText.includes('${text}')`, timeout),
    async open(path) {
      await driver.open(site.url + path);
      await driver.evaluate(WATCH_FAULTS);
      await until(element('.shell'));
      // A browser that cannot read the colours leaves the page bare, and the text black.
      expect(await driver.evaluate(COLOURS)).toEqual(['rgb(250, 246, 238)', 'rgb(43, 37, 51)']);
    },
    async click(target) {
      await until(`${target}?.offsetWidth && getComputedStyle(${target}).visibility === 'visible' && ${STILL}`);
      await driver.clickAt(...await driver.evaluate(
        `(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))(${target}.getBoundingClientRect())`,
      ));
    },
  };
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  const test = base.extend({
    async player({ site }, use, info) {
      const driver = await launch();
      try {
        const shoot = async (title) => writeFileSync(info.outputPath(`${title}.png`), await driver.screenshot(), 'base64');
        await use({ ...playerOf(driver, site), shoot });
        await shoot('end');
        // WebKit reports as an error a size that it will deliver one frame later.
        const faults = await driver.evaluate('window.faults ?? []');
        expect(faults.filter((fault) => !fault.startsWith('ResizeObserver loop'))).toEqual([]);
      } finally {
        await driver.close();
      }
    },
  });

  test(`Minesweeper is won in ${name}, across a reload, and reviewed`, async ({ player }) => {
    const cell = (index) => element(`[data-index="${index}"]`);
    await player.open('/minesweeper/');
    await player.click(cell(44));
    await player.until(`${cell(44)}.dataset.cell === '0'`);
    await player.open('/minesweeper/');
    const { deal } = JSON.parse(await player.read('localStorage["igroteka:minesweeper:game"]')).data.log;
    for (const [index, isMine] of minesOf(deal).entries()) {
      if (!isMine && await player.read(`${cell(index)}.dataset.cell === 'covered'`)) await player.click(cell(index));
    }
    await player.sees('Ура! Вы выиграли!');
    await player.sees('Первая победа на этом уровне!');
    await player.shoot('won');
    await player.click(button('Разбор партии'));
    await player.sees('ZiNi');
  });

  test(`the sliding puzzle is moved by hand and solved in ${name}`, async ({ player }) => {
    await player.open('/gem-puzzle/?picture=lighthouse&board=1 2 10 12/8 14 3 15/6 0 7 9/11 5 13 4');
    await player.click(element('[data-tile="9"]'));
    await player.until(`${element('.counter:nth-child(2) b')}.innerText !== '0'`);
    await player.shoot('moved');
    await player.click(button('Собрать'));
    await player.sees('Ура! Вы решили головоломку', 120_000);
  });

  test(`the pig eats, sleeps and lives to his end in ${name}`, async ({ player }) => {
    const doing = (activity, timeout) => player.until(`${PIG}.dataset.activity === '${activity}'`, timeout);
    await player.open('/khryundel/?pace=fast');
    await player.until(`${element('[role=meter]')}.getAttribute('aria-valuenow') < 85`);
    await player.click(button('Покормить'));
    await doing('eating');
    await player.shoot('eating');
    await player.click(button('Погасить лампу'));
    await doing('sleeping');
    await player.until(STILL);
    await player.shoot('sleeping');
    await doing('dead', 300_000);
    await player.until(STILL);
  });
}

base('Firefox 110 is told in one line that it is too old, and loads nothing', async ({ site }) => {
  const driver = await oldFirefox('110.0');
  try {
    for (const path of ['/', ...GAMES.map(addressOf)]) {
      await driver.open(site.url + path);
      expect(await driver.evaluate('[document.body.innerText.trim(), document.querySelector("script[src]")]'))
        .toEqual(['Этот браузер устарел. This browser is too old.', null]);
    }
  } finally {
    await driver.close();
  }
});
