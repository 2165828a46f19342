import { expect, it } from 'vitest';
import {
  formatFile, looksLikeBackup, packText, parseFile,
} from './backup-file.ts';

const noise = Array.from({ length: 400 }, (_, index) => (index ** 3) % 9973);
const parts = [
  { game: 'toy', slots: { name: { version: 1, data: 'Хрю *и* __хрю__ {:=}' } }, shelves: {} },
  { game: 'other', slots: {}, shelves: { past: { a: { version: 1, data: noise } } } },
];
const file = formatFile(parts);
const { savedOn } = JSON.parse(file);
const wrap = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, 'gs')).join(joint);

const BOTH = {
  'as it is': (text) => text,
  'with spaces and a byte-order mark': (text) => `\ufeff  ${text} \n`,
  'with a line around it': (text) => `Вот копия, 18:00:\n${text}\nОтправлено с iPhone: 1 = 1`,
  'in a code block': (text) => `\`\`\`\n${text}\n\`\`\``,
  'wrapped with CRLF': (text) => wrap(text, 7, '\r\n'),
};
const TEXT_ONLY = {
  'in quotes, with words after it': (text) => `«${text}» вот: держи`,
  'quoted in a letter': (text) => `> ${wrap(text, 5, '\n> ')}`,
  'with spaces and invisible breaks': (text) => text.slice(0, 20) + wrap(text.slice(20), 30, ' \u200b\u00ad'),
  'as several messages of Telegram': (text) => wrap(text, 300, '\n\nAnna K, [31.12.2026 18:00]\n'),
  'as several messages of WhatsApp': (text) => wrap(text, 300, '\n[18:00, 31.12.2026] Anna: '),
  'without its last sign': (text) => text.slice(0, -1),
};

it('keeps the first part at the top level', () => {
  expect(JSON.parse(file)).toEqual({
    format: 'igroteka-backup', version: 1, savedOn, ...parts[0], others: [parts[1]],
  });
});

it.each(Object.entries({ ...BOTH, ...TEXT_ONLY }))('reads a backup’s text %s', async (_, change) => {
  const pasted = change(await packText(file));
  expect(looksLikeBackup(pasted)).toBe(true);
  expect(await parseFile(pasted)).toEqual({ ok: true, value: { parts, savedOn } });
});

it.each(Object.entries(BOTH))('reads a file’s content %s', async (_, change) => {
  expect(await parseFile(change(file))).toEqual({ ok: true, value: { parts, savedOn } });
});

it.each([
  ['its end', (text) => text.slice(0, -30)],
  ['a piece', (text) => text.slice(0, 100) + text.slice(104)],
  ['all but its mark', (text) => text.slice(0, 9)],
])('names a text that has lost %s', async (_, spoil) => {
  expect(await parseFile(spoil(await packText(file)))).toEqual({ ok: false, error: { cause: 'cut-off' } });
});

it('refuses a part that names a save and not a game', async () => {
  expect(await parseFile(file.replace('"other"', '"toy:@embed"'))).toEqual({ ok: false, error: { cause: 'not-a-backup' } });
});

it.each([undefined, 'soon', 7])('opens a file whose date is %s, and gives it none', async (date) => {
  const undated = JSON.stringify({ ...JSON.parse(file), savedOn: date });
  expect(await parseFile(undated)).toEqual({ ok: true, value: { parts } });
});
