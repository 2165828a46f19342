// Every screen and dialog of the game, each reached from a fresh page in Russian.
import { SCREENS } from '@igroteka/dev-kit/checks';
import { expect } from '@igroteka/dev-kit/fixtures';
import { linkForFriend } from '@igroteka/dev-kit/messages';
import { LEVELS } from '../../src/rules/level.ts';
import {
  begin, BOARDS, button, cell, digAll, flag, hintCard, lose, openCustom, openDaily, openMenuItem,
  openRecords, openStatistics, play, press, pressFolded, savedLayout, seedChance, switchSetting,
  visit, win,
} from './field.ts';
import { playToKnot } from './knot.ts';
import { dropFiles, SEVERAL } from './recordings.ts';
import {
  followShownTask, keys, lessonCard, LESSONS, openSchoolList, readField, solveTask, undecidedCell,
} from './pupil.ts';

async function midGame(page) {
  await play(page, BOARDS.meadow, 0);
  for (const index of [26, 55, 61]) await flag(page, index);
}

async function proof(page) {
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Где искать?');
  await press(hintCard(page), 'Объяснить');
}

async function loss(page) {
  await midGame(page);
  await flag(page, 19);
  await cell(page, 56).click();
  await expect(page.locator('.result > p')).toHaveText(/./);
}

async function invitation(page) {
  await midGame(page);
  await win(page);
  await page.goto(await linkForFriend(page, 'Бросить вызов'));
  await expect(button(page, 'Принять вызов')).toBeVisible();
}

async function race(page) {
  await invitation(page);
  await press(page, 'Принять вызов');
  await expect(page.locator('[data-rival]')).toBeVisible();
}

async function lostRace(page) {
  await race(page);
  await cell(page, 56).click();
  await expect(button(page, 'Отправить ответ')).toBeVisible();
}

async function review(page) {
  await pressFolded(page, 'Разбор партии');
  await expect(page.locator('.review-headline')).toBeVisible();
}

async function halfOfExpert(page) {
  await visit(page, '?level=hard');
  await begin(page, 125);
  const layout = await savedLayout(page);
  await digAll(page, [...layout.keys()].filter((index) => !layout[index] && index % 30 < 12));
}

async function severalGames(page) {
  await visit(page, '?level=medium');
  for (const end of [win, win, lose, win]) {
    await press(page, 'Новая игра');
    await begin(page);
    await end(page);
  }
}

async function speedGame(page) {
  await visit(page, '?level=medium&logic=tricky');
  await switchSetting(page, 'Игра на скорость');
  await begin(page, 100);
  await expect(page.locator('.pace')).toBeVisible();
}

async function lesson(page, title) {
  await visit(page, '?mode=school');
  await (await openSchoolList(page)).getByRole('button', { name: title }).click();
  await expect(lessonCard(page, 'solving')).toBeVisible();
}

const inMenu = (name, before = visit) => async (page) => {
  await before(page);
  return openMenuItem(page, name);
};

export const TOUR = {
  start: visit,
  expert: halfOfExpert,
  'big field': async (page) => {
    await visit(page, '?level=36x26x120');
    await begin(page, 125);
  },
  pause: async (page) => {
    await midGame(page);
    await press(page, 'Пауза');
  },
  hint: async (page) => {
    await play(page, BOARDS.wall, 24);
    await proof(page);
  },
  'expert hint': async (page) => {
    await halfOfExpert(page);
    await proof(page);
  },
  chain: async (page) => {
    await playToKnot(page, LEVELS.hard);
    await proof(page);
    while (await hintCard(page).getByText('Не сходится!').isHidden()) await press(hintCard(page), 'Дальше');
  },
  'speed game': speedGame,
  'tricky win at speed': async (page) => {
    await speedGame(page);
    await win(page);
  },
  odds: async (page) => {
    await midGame(page);
    await press(page, 'Шансы');
    await expect(page.locator('[data-odds]').first()).toBeVisible();
  },
  win: async (page) => {
    await visit(page, '?level=medium');
    await begin(page);
    await win(page);
  },
  loss,
  'unfolded loss': async (page) => {
    await loss(page);
    await press(page, 'Ещё');
  },
  'loss proof': async (page) => {
    await loss(page);
    await pressFolded(page, 'Разобрать ход');
    await expect(hintCard(page)).toBeVisible();
  },
  'expert loss': async (page) => {
    await halfOfExpert(page);
    await lose(page);
    await expect(page.locator('.result > p')).toHaveText(/./);
  },
  review: async (page) => {
    await loss(page);
    await review(page);
  },
  'expert review': async (page) => {
    await halfOfExpert(page);
    await lose(page);
    await review(page);
    await press(page, 'Шаг назад');
  },
  'review proof': async (page) => {
    await loss(page);
    await review(page);
    await press(page, 'Ошибка');
    await expect(hintCard(page)).toBeVisible();
  },
  'review figures': async (page) => {
    await page.setViewportSize(SCREENS.phone);
    await loss(page);
    await review(page);
    await page.getByRole('button', { name: /^3BV/ }).click();
  },
  recording: async (page) => {
    await visit(page);
    await dropFiles(page, [SEVERAL[0]]);
    await expect(page.locator('.review-headline')).toBeVisible();
  },
  files: async (page) => {
    await visit(page);
    await dropFiles(page, SEVERAL);
    await expect(button(page, 'lost.evf')).toBeVisible();
  },
  lesson: (page) => lesson(page, 'Цепочка цифр'),
  'lesson mistake': async (page) => {
    await seedChance(page);
    await lesson(page, 'Узор 1-1');
    await followShownTask(page, keys(page));
    await expect(lessonCard(page, 'solving')).toBeVisible();
    await cell(page, undecidedCell(await readField(page))).click();
    await expect(lessonCard(page, 'wrong')).toBeVisible();
  },
  'lesson finish': async (page) => {
    await lesson(page, 'Аккорд');
    await followShownTask(page, keys(page));
    for (let task = 0; task < 4; task += 1) {
      await solveTask(page, keys(page), LESSONS['Аккорд']);
      await page.keyboard.press('Enter');
    }
    await expect(lessonCard(page, 'finished')).toBeVisible();
  },
  drill: async (page) => {
    await loss(page);
    await press(page, 'Потренироваться');
    await expect(lessonCard(page, 'solving')).toBeVisible();
  },
  school: async (page) => {
    await loss(page);
    await expect(await openSchoolList(page)).toContainText('Ждут повторения');
  },
  classic: async (page) => {
    await visit(page, `?skin=classic&board=${encodeURIComponent(BOARDS.meadow)}`);
    await switchSetting(page, 'Приглушать готовые цифры');
    await cell(page, 0).click();
    for (const index of [26, 60, 61]) await flag(page, index);
  },
  minimal: (page) => visit(page, '?controls=minimal'),
  notice: (page) => visit(page, '?level=3x3x1'),
  menu: async (page) => {
    await visit(page);
    await press(page, 'Меню');
  },
  custom: (page) => visit(page).then(() => openCustom(page)),
  settings: inMenu('Настройки'),
  help: inMenu('Как играть'),
  open: inMenu('Открыть'),
  share: async (page) => {
    await inMenu('Поделиться', loss)(page);
    await press(page.getByRole('dialog'), 'Ещё');
    await expect(button(page, 'Файл TXT')).toBeVisible();
  },
  challenge: invitation,
  race,
  'lost race': lostRace,
  answer: async (page) => {
    await lostRace(page);
    await page.goto(await linkForFriend(page, 'Отправить ответ', 'sender'));
    await expect(page.getByRole('heading', { name: 'Друг отвечает' })).toBeVisible();
  },
  records: (page) => severalGames(page).then(() => openRecords(page)),
  statistics: (page) => severalGames(page).then(() => openStatistics(page)),
  daily: (page) => visit(page).then(() => openDaily(page)),
  'daily result': async (page) => {
    await visit(page);
    await press(await openDaily(page), 'Играть');
    await page.locator('[data-mark="safe"]').click();
    await win(page);
    await expect(page.locator('.week .gold')).toBeVisible();
  },
  async invitation(page) {
    await visit(page, '?mode=daily');
    await page.locator('[data-mark="safe"]').click();
    await win(page);
    await page.clock.setSystemTime(Date.now() + 2 * 86_400_000);
    await expect(page.locator('.invitation .mend-streak')).toBeVisible();
  },
  confirmation: async (page) => {
    await midGame(page);
    await visit(page, '?level=hard');
    await expect(button(page, 'Да, начать')).toBeVisible();
  },
  replaced: async (page) => {
    await midGame(page);
    await press(page, 'Новая игра');
    await expect(button(page, 'Вернуть партию')).toBeVisible();
  },
};
