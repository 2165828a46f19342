import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { freshDevices } from '@igroteka/game-core/testing/merging';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { mergeMemories } from '../rules/memories.ts';
import { DAY, SECOND } from '../rules/pet.ts';
import { recollectionOn, toldIn } from '../rules/recollection.ts';
import { recollectDaily, remember } from './memories.ts';
import { memoriesFormat } from './save.ts';

const NAME = { fact: 'name', value: 'Варя' };
const PET = { fact: 'pet', value: 'cat' };
const NOON = new Date(2026, 5, 1, 12).getTime();
let openTab;

function tabOn(device) {
  return openTab(device, (store) => ({ memories: store.slot('memories', memoriesFormat, mergeMemories) }));
}
const known = ({ memories }) => toldIn(memories.read() ?? {});
const restore = async ({ store }, text) => (await parseBackup(store, text)).value();

beforeEach(() => {
  vi.useFakeTimers({ now: NOON, toFake: ['Date'] });
  openTab = freshDevices('khryundel');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([-DAY, 0, DAY])('keeps a memory erased, from a second tab and an older copy, with the clock moved by %i', async (shift) => {
  const [tab, second, other] = [tabOn('phone'), tabOn('phone'), tabOn('desktop')];
  remember(tab, [NAME]);
  const older = await formatBackup(tab.store);
  await restore(other, older);
  expect([known(second), known(other)]).toEqual([[NAME], [NAME]]);

  vi.setSystemTime(NOON + shift);
  remember(tab, [{ ...NAME, value: '' }]);
  remember(second, [PET]);
  await restore(tab, older);
  const newer = await formatBackup(tab.store);
  await restore(other, newer);
  expect([tab, second, other].map(known)).toEqual([[PET], [PET], [PET]]);
  expect(newer).not.toContain('Варя');
});

it('brings a memory up once a day, and not on the day that it was told', () => {
  const tab = tabOn('phone');
  const pet = signal({ at: NOON, activity: 'idle' });
  const said = [];
  remember(tab, [PET]);
  recollectDaily({
    ...tab, pet, speech: { talking: signal(false) }, keepsakes: { kept: signal({ visits: [] }) },
  }, signal(true), (recollection) => said.push([new Date(pet.peek().at).getDate(), recollection]));
  for (const at of [10 * SECOND, DAY, DAY + 10 * SECOND, 2 * DAY]) {
    pet.value = { ...pet.peek(), at: NOON + at };
  }
  expect(said).toEqual([[2, PET], [3, PET]]);
});

it.each([
  ['05-05', '2026-05-05', true], ['05-05', '2026-05-06', false],
  ['02-29', '2027-02-28', true], ['02-29', '2028-02-28', false], ['02-29', '2028-02-29', true],
])('takes %s on %s for her birthday: %s', (value, today, isBirthday) => {
  expect(recollectionOn(today, [{ fact: 'birthday', value }], []) === 'birthday').toBe(isBirthday);
});

it('tells her that she comes every day only if she does', () => {
  expect([['2026-05-30', '2026-05-31'], ['2026-05-29', '2026-05-31']].map((visits) => recollectionOn('2026-06-01', [], visits)))
    .toEqual(['faithful', undefined]);
});
