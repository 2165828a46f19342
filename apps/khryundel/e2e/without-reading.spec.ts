import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { keepsakesOf, seedFinds } from './testing/play.ts';

/** Letters lose their ink, and pictures keep theirs. */
const hideText = (page) => page.evaluate(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('*, ::placeholder { -webkit-text-fill-color: transparent !important; }');
  document.adoptedStyleSheets = [sheet];
});

/** What each button on show looks like. Those of the scene lie over the room's drawing. */
const pictures = (page) => page.locator('main button:visible, .game-overlay button')
  .evaluateAll((all) => all.map((one) => {
    const picture = one.querySelector('svg');
    return picture?.getBoundingClientRect().width >= 20 ? picture.innerHTML : `none: ${one.textContent}`;
  }));

test('with all text hidden, a child feeds him, hears a riddle, dresses him and plays', { tag: '@slow' }, async ({ page, context, pig }) => {
  const spoken = () => page.evaluate('speechSynthesis.spoken.at(-1)?.text');
  const finishSaying = () => page.evaluate('speechSynthesis.spoken.at(-1).onend()');
  async function press(button) {
    const shown = await pictures(page);
    const unclear = shown.filter((one, at) => one.startsWith('none') || shown.indexOf(one) !== at);
    expect(unclear, 'buttons with no picture of their own').toEqual([]);
    await button.locator('svg').first().click();
  }
  await page.setViewportSize({ width: 390, height: 664 });
  await seedFinds(context, 9);
  await pig.open({ satiety: 25, mood: 40 });
  await hideText(page);
  await expect(page.locator('[data-find]')).toBeVisible();
  await page.evaluate("speechSynthesis.voices = [{ lang: 'ru-RU', localService: true }]");
  await pig.wait(8 * SECOND, SECOND);
  await expect(pig.bubble.locator('[data-need="satiety"] svg')).toBeVisible();
  await press(pig.button('Покормить'));
  await expect.poll(spoken).toBe('Ням-ням!');
  await pig.wait(120 * SECOND);

  await press(pig.button('Поговорить'));
  await expect(pig.button('Без микрофона')).toBeVisible();
  await pig.wait(SECOND);
  await finishSaying();
  await expect.poll(spoken).toContain('спроси взрослого');
  await press(pig.button('Без микрофона'));
  await press(pig.button('Загадай загадку'));
  await expect.poll(spoken).toBe('Загадай загадку');
  await expect(pig.button('Пошути')).toHaveCount(0);
  await expect(pig.button('Загадай загадку')).toHaveCount(0);
  await finishSaying();
  await expect.poll(spoken).toBe(await pig.bubble.textContent());
  for (const answer of await page.locator('.phrases button').all()) {
    await finishSaying();
    await expect(answer).toHaveAttribute('data-lit');
    expect(await spoken()).toBe(await answer.textContent());
  }

  await press(pig.button('Игрушки'));
  await pig.is('idle');
  await press(pig.button('Ромашка'));
  await expect.poll(async () => (await keepsakesOf(page)).worn).toEqual(['daisy']);
  await press(pig.button('Барабан'));
  await expect(pig.body).toHaveAttribute('data-motion', 'drum');
  await press(pig.button('Ловить яблоки'));
  await expect(page.getByRole('application')).toBeVisible();
  await press(pig.button('Закончить игру'));
  await pig.is('idle');
});
