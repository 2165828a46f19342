import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { expectSoundMerge, freshDevices } from '@igroteka/game-core/testing/merging';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createPhoto, laterPhoto } from './photo.ts';

const jpegOf = (text) => `data:image/jpeg;base64,${btoa(`\xff\xd8${text}\xff\xd9`)}`;

it('keeps the later of two photos', () => {
  expectSoundMerge(
    fc.record({ jpeg: fc.constantFrom('a', 'b', 'c'), chosenAt: fc.nat(2) }),
    laterPhoto,
    (merged, { chosenAt }) => expect(merged.chosenAt).toBeGreaterThanOrEqual(chosenAt),
  );
});

it('restores a photo of version 1, but not over one that was chosen since', async () => {
  const { store, photo } = freshDevices('test')('', (own) => ({ photo: createPhoto(own) }));
  const empty = JSON.parse(await formatBackup(store));
  const file = JSON.stringify({ ...empty, shelves: { photos: { own: { version: 1, data: jpegOf('old') } } } });
  async function restored() {
    await (await parseBackup(store, file)).value();
    return (await store.collections.get('photos').get('own')).jpeg;
  }
  expect(await restored()).toBe(jpegOf('old'));
  await photo.save(jpegOf('new'));
  expect(await restored()).toBe(jpegOf('new'));
});
