import { setHidden } from '@igroteka/dev-kit/checks';
import type { Page } from '@playwright/test';
import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { MICROPHONE_ALLOWED, without } from './testing/stand-ins.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };

const microphone = (page: Page) => expect.poll(() => page.evaluate('speech.live !== undefined'));

async function speak(page: Page, words: string, finished = true) {
  await microphone(page).toBe(true);
  await page.evaluate(`speech.hear(${JSON.stringify(words)}, ${finished})`);
}

test.beforeEach(({ context }) => context.addInitScript(MICROPHONE_ALLOWED));

test('a click makes him listen; words appear as they come, and a phrase cheers him up', async ({ page, pig }) => {
  await pig.open({ mood: 76 });
  await pig.body.click();
  await pig.is('listening');
  await speak(page, 'ты мой', false);
  await expect(page.locator('.heard')).toHaveText('Хрюндель слышит ты мой');
  await speak(page, 'ты мой хороший');
  await expect(page.locator('.heard')).toHaveText('Хрюндель услышал ты мой хороший');
  await expect(pig.bubble).toHaveText('Ой, я весь порозовел!');
  await pig.wait(15 * SECOND);
  await pig.shows(97.5, 98.5, 84);
  await speak(page, 'как дела');
  await expect(pig.bubble).toHaveText('Хорошо, когда ты рядом!');
  await pig.wait(31 * SECOND);
  await pig.is('idle');
  await pig.shows(92.5, 95.5, 100);
  await microphone(page).toBe(false);
});

test('he dances, waves or takes offence, as the phrase asks', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ pace: 'fast', mood: 50 });
  await pig.body.click();
  for (const [phrase, motion] of [['станцуй', 'perform'], ['привет', 'greet'], ['ты плохой', 'hurt']]) {
    await speak(page, phrase);
    await expect(pig.body).toHaveAttribute('data-motion', motion);
  }
});

test('a newborn is cheered up at once, yet his answer, his trick and the phrase stay', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await pig.button('Поговорить').click();
  await pig.type('станцуй');
  await pig.wait(2 * SECOND, SECOND);
  await pig.is('idle');
  await expect(pig.bubble).toHaveText('Смотри, как я умею!');
  await expect(page.locator('body > [aria-live]')).toHaveText('Смотри, как я умею!');
  await expect(pig.body).toHaveAttribute('data-motion', 'perform');
  await pig.wait(7 * SECOND);
  await expect(page.locator('.heard q')).toHaveText('станцуй');
  await pig.button('Погасить лампу').click();
  await expect(page.locator('.heard')).toHaveCount(0);
});

test('the microphone is on, and shown to be, only while he listens', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  const sign = page.locator('[data-microphone="open"]');
  const endings = [
    () => pig.body.click(),
    () => pig.field.press('Escape'),
    () => pig.wait(30 * SECOND),
    () => pig.button('Погасить лампу').click(),
    () => setHidden(page, true),
    () => pig.button('Покормить').click(),
  ];
  for (const end of endings) {
    await setHidden(page, false);
    await pig.wait(25 * SECOND);
    if (await pig.button('Зажечь лампу').isVisible()) await pig.button('Зажечь лампу').click();
    await pig.button('Поговорить').click();
    await expect(sign).toBeVisible();
    await microphone(page).toBe(true);
    await end();
    await expect(pig.body).not.toHaveAttribute('data-activity', 'listening');
    await expect(sign).toHaveCount(0);
    await microphone(page).toBe(false);
  }
});

test('listening restarts after a plain end, yet 30 s of silence end the talk', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  await pig.body.click();
  for (const ending of ['speech.end()', 'speech.fail("no-speech")', 'speech.fail("aborted")']) {
    await microphone(page).toBe(true);
    await pig.wait(9 * SECOND);
    await page.evaluate(ending);
  }
  expect(await page.evaluate('speech.starts')).toBe(4);
  await pig.wait(3 * SECOND);
  await pig.is('idle');
});

test('a permission prompt and typing are not silence', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await page.evaluate('speech.prompts = true');
  await pig.body.click();
  await microphone(page).toBe(true);
  await pig.wait(60 * SECOND);
  await page.evaluate('speech.fail("not-allowed")');
  for (const letter of 'хр') {
    await pig.wait(29 * SECOND);
    await pig.field.pressSequentially(letter);
  }
  await pig.is('listening');
  await pig.wait(30 * SECOND);
  await pig.is('idle');
  await pig.body.click();
  await expect(pig.field).toHaveValue('хр');
});

test('every recogniser error is named, is not retried, and leaves the text field', { tag: '@slow' }, async ({ page, pig }) => {
  const errors = Object.entries({
    'not-allowed': 'запрещён',
    'service-not-allowed': 'запрещён',
    'audio-capture': 'не найден',
    network: 'нужна сеть',
    'bad-grammar': 'не работает',
    'language-not-supported': 'не работает',
    'phrases-not-supported': 'не работает',
  });
  await pig.open(HALF);
  for (const [index, [error, reason]] of errors.entries()) {
    await pig.body.press('Enter');
    await microphone(page).toBe(true);
    await page.evaluate(`speech.fail('${error}')`);
    await expect(page.getByRole('status')).toContainText(reason);
    await expect(pig.field).toBeFocused();
    await pig.type(error);
    await expect(page.locator('.heard')).toContainText(error);
    expect(await page.evaluate('speech.starts')).toBe(index + 1);
    await pig.field.press('Escape');
    await expect(pig.button('Поговорить')).toBeFocused();
  }
});

test('without a recogniser he reads; typed text stays text, and blanks say nothing', async ({ page, pig }) => {
  await page.addInitScript(without(['SpeechRecognition', 'webkitSpeechRecognition']));
  await pig.open(HALF);
  await pig.body.click();
  await expect(page.getByRole('status')).toHaveText('Этот браузер не понимает речь');
  await pig.type('   ');
  await pig.wait(15 * SECOND);
  await pig.shows(47.5, 48.5, 48);
  await pig.field.fill('<img src=x> Привет');
  await pig.button('Сказать').click();
  await expect(page.locator('.heard q')).toHaveText('<img src=x> Привет');
  await pig.wait(15 * SECOND);
  await pig.shows(45, 47, 56);
});

test('he hears and answers in English, even after a switch in mid-talk', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 20, mood: 50 });
  await pig.body.click();
  await speak(page, 'привет');
  await pig.button('EN: English').click();
  await expect(pig.bubble).toContainText('Hello, hello! Oink!');
  await expect.poll(() => page.evaluate('speech.live?.lang')).toBe('en-US');
  await speak(page, 'how are you');
  await expect(pig.bubble).toHaveText('So-so: my tummy is rumbling.');
});

test('he repeats a phrase and answers it in a local voice, with the microphone off, until the switch', { tag: '@slow' }, async ({ page, pig }) => {
  const spoken = () => expect.poll(() => page.evaluate('speechSynthesis.spoken'));
  await pig.open(HALF);
  await expect(page.locator('[data-find]')).toBeVisible();
  await pig.body.click();
  await microphone(page).toBe(true);
  await page.evaluate(`speechSynthesis.voices = [
    { name: 'remote', lang: 'ru-RU', localService: false }, { name: 'local', lang: 'ru-RU', localService: true },
  ]`);
  await speak(page, 'станцуй');
  await spoken().toMatchObject([{ text: 'станцуй', pitch: 2, voice: { name: 'local' } }]);
  await page.evaluate('speechSynthesis.spoken[0].onend()');
  await spoken().toMatchObject([{}, { text: 'Смотри, как я умею!', voice: { name: 'local' } }]);
  await microphone(page).toBe(false);
  await page.evaluate('speechSynthesis.spoken[1].onend()');
  await microphone(page).toBe(true);

  await pig.openPanel('Что он чувствует');
  await page.getByRole('switch', { name: 'Говорить вслух' }).click();
  await speak(page, 'ещё');
  await expect(page.locator('.heard q')).toHaveText('ещё');
  await spoken().toHaveLength(2);
});
