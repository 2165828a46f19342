// A walk through every screen and dialog, for checks that must hold on all of them.
import { expect } from '@igroteka/dev-kit/fixtures';
import { linkForFriend } from '@igroteka/dev-kit/messages';
import { plantStored } from '@igroteka/dev-kit/storage';
import type { Page } from '@playwright/test';
import { teach } from '../../src/solver/index.ts';
import { CURRICULUM } from '../../src/state/curriculum.ts';
import { stripedPhoto } from './photos.ts';
import {
  button, cheer, choose, dialog, EXAMPLE, hinted, keepResults, MIXED, NEARLY, open, openPictures,
  openRanked, openStatistics, paste, press, readBoard, ROUNDABOUT, rush, turnOption, walk,
} from './puzzle.ts';
import { followLesson, lessonSays } from './school.ts';

type Visit = (stop: string) => Promise<void>;

async function visitDialog(page: Page, visit: Visit, stop: string, title: string) {
  await expect(dialog(page, title)).toBeVisible();
  await visit(stop);
  await page.keyboard.press('Escape');
  await expect(dialog(page, title)).toBeHidden();
}

async function play(page: Page, visit: Visit) {
  await openRanked(page, MIXED);
  await visit('first screen');
  await press(page, 'L');
  await button(page, 'Пауза').click();
  await visit('pause');
  await button(page, 'Подсказка').click();
  await expect(hinted(page)).toBeVisible();
  await visit('hint');
  await button(page, 'Научи меня').click();
  await button(page, 'Показать путь').click();
  await visit('teaching');
  await button(page, 'Закончить обучение').click();
  await button(page, 'Собрать').click();
  await button(page, 'Шаг вперёд').click();
  await visit('playback');
  await open(page, { size: 8 });
  await expect(dialog(page, 'Начать другую игру?')).toBeVisible();
  await visit('confirmation');
  await button(page, 'Да, начать').click();
  await visit('8x8');
}

async function pictures(page: Page, visit: Visit) {
  await open(page, { board: '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12', picture: 'lighthouse' });
  await visit('picture');
  await button(page, 'Подсказка').click();
  await expect(hinted(page)).toBeVisible();
  await visit('picture hint');
  await press(page, 'LU');
  await expect(cheer(page)).toBeVisible();
  await visit('picture won');
  await button(page, 'Новая игра').click();
  await openPictures(page);
  await expect(dialog(page, 'Картинка')).toBeVisible();
  await visit('gallery');
  await page.getByLabel('Своё фото').setInputFiles(await stripedPhoto(page));
  await visitDialog(page, visit, 'cropper', 'Выберите квадрат');
}

async function review(page: Page, visit: Visit) {
  await openRanked(page, EXAMPLE);
  await keepResults(page, [41, 38, 52, 33, 35, 29, 44, 27, 31, 24, 26, 22].map((seconds) => ({
    category: '3x3', ms: seconds * 1010, moves: 30 + ((seconds * 7) % 50),
  })));
  await turnOption(page, 'Точные результаты', true);
  await rush(page, ROUNDABOUT);
  await expect(cheer(page)).toBeVisible();
  await visit('won');
  await button(page, 'Рекорды').click();
  await visitDialog(page, visit, 'records', 'Рекорды');
  await openStatistics(page);
  await visitDialog(page, visit, 'statistics', 'Статистика');
  await button(page, 'Разбор партии').click();
  await page.getByRole('button', { name: /удлинил/ }).first().click();
  await visit('review');
  await button(page, 'Лучший путь отсюда').click();
  await expect(button(page, 'Назад к партии')).toBeVisible();
  await button(page, 'Шаг вперёд').click();
  await visit('better line');
  await button(page, 'Этапы').click();
  await expect(dialog(page, 'Этапы сборки')).toBeVisible();
  await visit('stages');
  await page.getByRole('dialog').getByRole('button', { name: 'Отработать' }).first().click();
  await expect(lessonSays(page)).toBeVisible();
  await visit('drill');
  await button(page, 'Закрыть урок').click();
}

async function school(page: Page, visit: Visit) {
  await open(page, { mode: 'school' });
  await expect(lessonSays(page)).toBeVisible();
  await visit('lesson');
  await followLesson(page);
  await visit('task done');
  await page.keyboard.press('Enter');
  await visit('colours');
  await press(page, 'LLL');
  await page.keyboard.press('Enter');
  await visit('numbered arrows');
  await button(page, 'Все уроки').click();
  await visitDialog(page, visit, 'lessons', 'Школа');
  await followLesson(page);
  await page.keyboard.press('Enter');
  await followLesson(page);
  await page.keyboard.press('Enter');
  await visit('task without arrows');
  await followLesson(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Урок пройден!')).toBeVisible();
  await visit('lesson finished');
}

/** The last lesson, for a player who has passed all the others. */
async function graduation(page: Page, visit: Visit) {
  const data = { passed: Object.keys(CURRICULUM), offered: true };
  await plantStored(page, { slots: { 'igroteka:gem-puzzle:school': JSON.stringify({ version: 1, data }) } });
  await open(page, { mode: 'school' });
  for (const [task, moves] of ['R', 'D', 'RLRLRLRL', 'D', 'RLRLRLRL'].entries()) {
    await expect(page.getByText(`Задание ${task + 1} из 5`)).toBeVisible();
    if (task === 4) await visit('threads');
    await press(page, moves);
    await expect(page.locator('.lesson.right')).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('Школа пройдена!')).toBeVisible();
  await visit('school finished');
}

async function speed(page: Page, visit: Visit) {
  const larger = [8, 7, 6, 5].map((size) => walk(size, 3));
  await open(page, { board: [...larger.map(({ board }) => board), NEARLY, EXAMPLE].join(' > ') });
  await rush(page, `${larger.map(({ back }) => back).join('')}LLL${ROUNDABOUT}`);
  await expect(cheer(page)).toBeVisible();
  await visit('result of a relay');
  await turnOption(page, 'Точные результаты', true);
  await visit('exact result of a relay');
  await button(page, 'Разбор партии').click();
  await expect(button(page, 'Следующее поле')).toBeVisible();
  await visit('review of a relay');
  await button(page, 'Закрыть разбор').click();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.getByRole('button', { name: /^Сессия и сплиты/ }).click();
  await visitDialog(page, visit, 'sitting', 'Сессия');
  await button(page, 'Новая игра').click();
  await visit('first screen with the sitting');
}

async function dialogs(page: Page, visit: Visit) {
  await openRanked(page, EXAMPLE);
  await press(page, 'RU');
  await button(page, 'Меню').click();
  await visitDialog(page, visit, 'menu', 'Меню');
  await page.getByRole('button', { name: /^Задача дня/ }).click();
  await visitDialog(page, visit, 'daily', 'Задача дня');
  for (const [stop, item] of [
    ['share', 'Поделиться'], ['options', 'Настройки'], ['help', 'Как играть'], ['backup', 'Резервная копия'],
  ]) {
    await choose(page, item);
    await visitDialog(page, visit, stop, item);
  }
  await paste(page, '8 2 0/4 6 1/3 7 7');
  await expect(page.getByRole('alert')).toBeVisible();
  await visitDialog(page, visit, 'open', 'Открыть');
  await choose(page, 'Открыть');
  await page.getByLabel('Выбрать файл').setInputFiles([`${MIXED}\nL2D`, '1 2 3', NEARLY].map((text, place) => (
    { name: `board-${place + 1}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) }
  )));
  await expect(page.getByText(/^Выберите строку/)).toBeVisible();
  await visitDialog(page, visit, 'files', 'Файлы: 3');
}

async function daily(page: Page, visit: Visit) {
  await open(page, { mode: 'daily', date: '2024-01-01', save: 'daily' });
  await button(page, 'Собрать').click();
  await visitDialog(page, visit, 'question before help', 'Собрать за вас?');
  await rush(page, teach(await readBoard(page)).map(({ moves }) => moves).join(''));
  await expect(page.locator('.week .gold')).toBeVisible();
  await visit('daily result');
}

async function challenge(page: Page, visit: Visit) {
  await open(page, { board: NEARLY });
  await press(page, 'LLL');
  await page.goto(await linkForFriend(page, 'Бросить вызов'));
  await expect(button(page, 'Принять вызов')).toBeVisible();
  await visit('invitation');
  await button(page, 'Принять вызов').click();
  await press(page, 'L');
  await visit('race');
  await press(page, 'LL');
  await expect(button(page, 'Отправить ответ')).toBeVisible();
  await visit('race won');
  await page.goto(await linkForFriend(page, 'Отправить ответ', 'sender'));
  await expect(page.getByRole('heading', { name: 'Друг отвечает' })).toBeVisible();
  await visit('answer');
}

export const TOURS = {
  play, pictures, review, school, graduation, speed, dialogs, daily, challenge,
};
