// Plays each built game in a browser, and writes all that it stored as a sample for the tests.
// Usage, after a change of format: pnpm exec tsx apps/hub/scripts/record-samples.ts v4
// Names of games may follow. Only those are then played, and the rest keep their latest samples.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { sentMessage } from '@igroteka/dev-kit/messages';
import { builtApps, serve } from '@igroteka/dev-kit/server';
import { readStored } from '@igroteka/dev-kit/storage';
import { PAGE_ITEMS } from '@igroteka/game-core/storage/pages';
import { chromium } from '@playwright/test';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextStage } from '../../gem-puzzle/e2e/testing/learner.ts';
import { readBoard } from '../../gem-puzzle/e2e/testing/puzzle.ts';
import { byKeys } from '../../gem-puzzle/e2e/testing/school.ts';
import { BOARDS, flag, play } from '../../minesweeper/e2e/testing/field.ts';
import { keys as byKeyboard, passLesson } from '../../minesweeper/e2e/testing/pupil.ts';
import { keysToSolve, minesOf } from '../e2e/testing/answers.ts';
import {
  addressOf, button, cell, GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER, openMenuItem,
} from '../e2e/testing/games.ts';
import { SAMPLES, VERSIONS } from '../e2e/testing/samples.ts';

async function savedDeal(page, { id }) {
  const { slots } = await readStored(page);
  return JSON.parse(slots[`igroteka:${id}:game`]).data.log.deal;
}

async function leaveInProgress(page, game) {
  await page.goto(addressOf(game));
  await game.move(page);
  await game.hasMoved(page);
}

const sendChallenge = (page) => sentMessage(page, () => button(page, 'Бросить вызов').click());

/** Each fills every slot and shelf of its game, and leaves it as after the game's `move`. */
const PLAYS = {
  async minesweeper(page) {
    await openMenuItem(page, 'Настройки');
    await page.getByRole('switch').last().click();
    await page.keyboard.press('Escape');
    await MINESWEEPER.move(page);
    await MINESWEEPER.hasMoved(page);
    const deal = await savedDeal(page, MINESWEEPER);
    for (const [index, isMine] of minesOf(deal).entries()) {
      const isCovered = await cell(page, index).getAttribute('data-cell') === 'covered';
      if (isCovered) await cell(page, index).click({ button: isMine ? 'right' : 'left' });
    }
    await hasWon(page);
    await sendChallenge(page);
    await page.goto('/minesweeper/?mode=school');
    await passLesson(page, byKeyboard(page), 'Что значит цифра');
    await play(page, BOARDS.wall, 24, 1);
    await button(page, 'Потренироваться').click();
    await page.getByText('из вашей партии').waitFor();
    await page.goto('/minesweeper/?level=medium');
    await cell(page, 255).waitFor();
    await leaveInProgress(page, MINESWEEPER);
    for (let event = 0; event < PAGE_ITEMS; event += 1) await flag(page, 1);
    await button(page, 'Флажок').click();
  },
  'gem-puzzle': async (page) => {
    await page.getByLabel('Размер поля').selectOption('3');
    const keys = keysToSolve(await savedDeal(page, GEM_PUZZLE));
    for (const key of keys) await page.keyboard.press(key, { delay: 50 });
    await hasWon(page);
    await button(page, 'Новая игра').click();
    const photo = await page.locator('h1 img').screenshot();
    await button(page, 'Картинка').click();
    await button(page, 'Картинка').locator('img').click();
    await page.getByLabel('Своё фото').setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: photo });
    await button(page, 'Готово').click();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.getByRole('button', { name: /^Задача дня/ }).click();
    await button(page, 'Играть').click();
    await button(page, 'Подсказка').click();
    await button(page, 'Да, помогите').click();
    await page.locator('[data-hint]').waitFor();
    await page.goto(`/gem-puzzle/?board=${Array(5).fill('1 2 3/4 5 6/7 0 8').join('>')}`);
    await page.getByText('Поле 1 из 5').waitFor();
    for (let board = 0; board < 5; board += 1) await page.keyboard.press('ArrowLeft');
    await hasWon(page);
    await sendChallenge(page);
    await page.goto('/gem-puzzle/?mode=school');
    await button(page, 'Все уроки').click();
    await page.getByRole('button', { name: 'Ведём плитку' }).click();
    for (let task = 1; task <= 5; task += 1) {
      await page.getByText(`Задание ${task} из 5`).waitFor();
      await byKeys(page)(nextStage(await readBoard(page)));
      await page.keyboard.press('Enter');
    }
    await leaveInProgress(page, GEM_PUZZLE);
  },
  async khryundel(page) {
    await button(page, 'Поговорить').click();
    for (const [phrase, answer] of [['меня зовут Варя', 'верно расслышал'], ['да', 'Запомнил']]) {
      await page.getByRole('textbox').fill(phrase);
      await page.keyboard.press('Enter');
      await page.locator('[data-says]', { hasText: answer }).waitFor();
    }
    await page.keyboard.press('Escape');
    await openMenuItem(page, 'Что он чувствует: голос и уведомления');
    await page.getByRole('switch', { name: 'Говорить вслух' }).click();
    await page.keyboard.press('Escape');
    await openMenuItem(page, 'Быстрый темп: пробный поросёнок');
    // Only a death fills the album's shelf.
    await page.clock.setSystemTime(Date.now() + 160_000);
    await page.locator('[data-activity="dead"]').waitFor();
    await button(page, 'К настоящему').click();
    await openMenuItem(page, 'Новая игра');
    await button(page, 'Да, начать заново').click();
    await KHRYUNDEL.move(page);
    await KHRYUNDEL.hasMoved(page);
  },
};

const [version, ...named] = process.argv.slice(2);
const folder = join(SAMPLES, version);
mkdirSync(folder);
cpSync(join(SAMPLES, VERSIONS.at(-1)), folder, { recursive: true });
const site = await serve(builtApps());
const browser = await chromium.launch({ executablePath: findChromium(), args: BROWSER_FLAGS });
for (const game of GAMES.filter(({ id }) => named.length === 0 || named.includes(id))) {
  const page = await browser.newPage({ baseURL: site.url });
  await page.goto(`/${game.id}/`);
  await PLAYS[game.id](page);
  await button(page, 'Звук').click();
  await openMenuItem(page, 'Резервная копия');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Сохранить в файл').click()]);
  await backup.saveAs(join(folder, `${game.id}.backup.json`));
  await page.goto('/blank');
  const sample = { recordedAt: await page.evaluate('Date.now()'), ...await readStored(page) };
  writeFileSync(join(folder, `${game.id}.json`), `${JSON.stringify(sample)}\n`);
}
await browser.close();
await site.close();
