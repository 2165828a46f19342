import { expect, test } from '@igroteka/dev-kit/fixtures';
import { blackPng } from '@igroteka/dev-kit/png';
import {
  apart, BLUE, GREEN, RED, sample, sampleScreen, stripedPhoto, turnedByExif,
} from './testing/photos.ts';
import {
  button, choose, dialog, expectBoard, goal, handOver, MIXED, NEARLY, open, openPictures, press,
  replay, tile,
} from './testing/puzzle.ts';

const preview = (page) => button(page, 'Картинка').locator('img');
const cropper = (page) => dialog(page, 'Выберите квадрат');
const previewColours = async (page, side) => sample(page, await preview(page).getAttribute('src'), side);

async function choosePhoto(page, file) {
  await openPictures(page);
  await page.getByLabel('Своё фото').setInputFiles(file);
}

async function expectPhoto(page, colour) {
  await expect(page.getByText('Ваше фото')).toBeVisible();
  const [shown] = await previewColours(page, 1);
  expect(apart(shown, colour)).toBeLessThan(15);
}

test('the first screen switches to a picture with a preview; numbers are an option, and all is remembered', async ({ page }) => {
  await open(page, { board: MIXED });
  await button(page, 'Картинка').click();
  await expect(tile(page, 5).getByText('5')).toBeHidden();
  await preview(page).click();
  await button(page, 'Лисий лес').click();
  await page.getByRole('switch', { name: 'Номера на плитках' }).check();
  await page.reload();
  await expect(preview(page)).toHaveAttribute('src', /forest/);
  await expect(tile(page, 5).getByText('5')).toBeVisible();
  await expectBoard(page, MIXED);
  await preview(page).click();
  await button(page, 'Без картинки').click();
  await expect(preview(page)).toBeHidden();
});

test('no two tiles of any picture look alike at 8x8', { tag: '@slow' }, async ({ page }) => {
  const PATCHES = 8;
  await open(page);
  await openPictures(page);
  const pictures = page.locator('.gallery img');
  await expect(pictures).toHaveCount(5);
  for (const picture of await pictures.all()) {
    const colours = await sample(page, await picture.getAttribute('src'), 8 * PATCHES);
    const tiles = goal(8).map((_, cell) => colours.filter((__, at) => (
      Math.floor(at / 8 / PATCHES ** 2) * 8 + (Math.floor(at / PATCHES) % 8) === cell
    )));
    // Two tiles are told apart by the share of their area that is plainly of another colour.
    const [least] = tiles.flatMap((one, first) => tiles.slice(0, first).map((other, second) => ({
      pair: `${second + 1} and ${first + 1}`,
      share: one.filter((colour, patch) => apart(colour, other[patch]) > 40).length / one.length,
    }))).sort((a, b) => a.share - b.share);
    expect.soft(least.share, `${await picture.getAttribute('alt')}, tiles ${least.pair}`).toBeGreaterThan(0.2);
  }
});

test('at every size the tiles make up the picture, and the last piece appears on solving', { tag: '@slow' }, async ({ page }) => {
  const SIDE = 24;
  await page.setViewportSize({ width: 480, height: 900 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const size of [3, 4, 5, 6, 7, 8]) {
    await open(page, { board: replay(goal(size), 'R').join(' '), picture: 'balloon-town' });
    const whole = await previewColours(page, SIDE);
    const grid = page.getByRole('grid');
    const worst = async () => Math.max(
      ...(await sampleScreen(grid, SIDE)).map((colour, at) => apart(colour, whole[at])),
    );
    expect(await worst()).toBeGreaterThan(100);
    await press(page, 'L');
    // A finished board is overlaid with the picture, which would hide a wrong tile.
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('.well::before { display: none } .well { background: gray !important }');
      document.adoptedStyleSheets = [sheet];
    });
    await expect(button(page, 'Разбор партии')).toBeVisible();
    expect(await worst(), `${size}x${size}`).toBeLessThan(30);
  }
});

test('a photo is cut to the framed square, not stretched, scaled down and kept on the device', async ({ page }) => {
  await open(page, { board: NEARLY });
  await choosePhoto(page, await stripedPhoto(page, 1500));
  const frame = await page.getByRole('application').boundingBox();
  await page.mouse.move(frame.x + 20, frame.y + 20);
  await page.mouse.down();
  await page.mouse.move(frame.x + 20 + frame.width / 2, frame.y + 20);
  await page.mouse.up();
  await button(page, 'Готово').click();
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 1200);

  await press(page, 'LLL');
  await expect(button(page, 'Разбор партии')).toBeVisible();
  await page.reload();
  await expect(page.locator('.pictured')).toBeVisible();
  const colours = await sampleScreen(page.getByRole('grid'), 4);
  const errors = colours.map((colour, at) => apart(colour, at % 4 < 2 ? GREEN : BLUE));
  expect(Math.max(...errors)).toBeLessThan(25);
});

test('a photo is turned by its EXIF, and its frame moves and shrinks by keyboard', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await choosePhoto(page, turnedByExif(await stripedPhoto(page)));
  const frame = page.getByRole('application');
  await cropper(page).getByRole('slider').press('Home');
  expect((await frame.boundingBox()).width * 4).toBeCloseTo((await page.locator('.cropper').boundingBox()).width, 0);
  await cropper(page).getByRole('slider').press('End');
  await frame.focus();
  await press(page, 'U'.repeat(20));
  await button(page, 'Готово').click();
  await expectPhoto(page, RED);
  await choose(page, 'Поделиться');
  await expect(page.getByText('Фото остаётся на вашем устройстве')).toBeVisible();
});

test('a photo can be dropped or pasted on the page, deleted and had back', async ({ page }) => {
  await open(page);
  const photo = await stripedPhoto(page);
  await handOver(page, 'drop', photo);
  await button(page, 'Отмена').click();
  await expect(preview(page)).toBeHidden();
  await handOver(page, 'paste', photo);
  await button(page, 'Готово').click();
  await expectPhoto(page, GREEN);

  await preview(page).click();
  await button(page, 'Удалить фото').click();
  await expect(page.locator('.gallery img')).toHaveCount(5);
  await expect(preview(page)).toHaveAttribute('src', /lighthouse/);
  await button(page, 'Вернуть фото').click();
  await expect(page.locator('.gallery img')).toHaveCount(6);
  await page.keyboard.press('Escape');
  await expectPhoto(page, GREEN);
});

test('a photo dropped on the gallery replaces it with the cropper', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await openPictures(page);
  await expect(dialog(page, 'Картинка')).toBeVisible();
  await handOver(page, 'drop', await stripedPhoto(page));
  await cropper(page).getByRole('button', { name: 'Готово' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectPhoto(page, GREEN);
});

test('a file that is no picture, or is over 30 MB, gets a clear message', async ({ page }) => {
  await open(page);
  await choosePhoto(page, { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a picture') });
  await expect(page.getByRole('alert')).toContainText('не открывается как картинка');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(30 * 2 ** 20 + 1)], 'huge.png', { type: 'image/png' }));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(page.getByRole('alert')).toContainText('больше 30 МБ');
});

test('a big photo is framed scaled down and still turned, and a vast one is refused by its size', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await choosePhoto(page, { name: 'vast.png', mimeType: 'image/png', buffer: blackPng(20_000) });
  await expect(page.getByRole('alert')).toContainText('120 мегапикселей');
  await page.getByLabel('Своё фото').setInputFiles(turnedByExif(await stripedPhoto(page, 1800)));
  const [width, height] = await page.locator('.cropper canvas').evaluate((shown) => [shown.width, shown.height]);
  expect(height / width).toBeCloseTo(3, 1);
  expect(width * height).toBeLessThan(8.1e6);
  await page.getByRole('application').focus();
  await press(page, 'U'.repeat(20));
  await button(page, 'Готово').click();
  await expectPhoto(page, RED);
  await choose(page, 'Поделиться');
  await expect(page.getByText('Фото остаётся на вашем устройстве')).toBeVisible();
});
