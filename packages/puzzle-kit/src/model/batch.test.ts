import { parsed, refused } from '@igroteka/game-core/parsed';
import { expect, it } from 'vitest';
import { createBatch, MAX_FILES } from './batch.ts';

const measure = async (source) => (
  source === 'bad' ? refused(() => 'damaged') : parsed({ caption: () => '', figures: [source ?? undefined] })
);
const sourcesOf = ({ rows }) => rows.value.map(({ source }) => source);
const never = () => new AbortController().signal;

it('gives a bad file its own row, and sorts rows without a figure last either way', async () => {
  const files = createBatch([2, 'bad', 3, null, 1], measure);
  await files.run(never());
  expect(files.rows.value.map(({ result }) => result.ok)).toEqual([true, false, true, true, true]);
  const orders = Array.from({ length: 3 }, () => {
    files.sortBy(0);
    return sourcesOf(files);
  });
  expect(orders).toEqual([[1, 2, 3, 'bad', null], [3, 2, 1, 'bad', null], [2, 'bad', 3, null, 1]]);
});

it('goes on from where it was stopped, and drops the answers that were cut short', async () => {
  const stop = new AbortController();
  const files = createBatch([1, 2, 3], (source, stopped) => (
    measure(source > 1 && stopped === stop.signal ? 'bad' : source)
  ));
  files.done.subscribe((count) => count === 1 && stop.abort());
  await files.run(stop.signal);
  expect(files.done.value).toBe(1);
  await files.run(never());
  expect(files.rows.value.map(({ result }) => result.value.figures[0])).toEqual([1, 2, 3]);
});

it('counts every file, yet shows new rows only a few dozen times', async () => {
  const sources = [...Array(MAX_FILES - 1).keys()];
  const files = createBatch(sources, measure);
  const [counts, showings] = [[], []];
  files.done.subscribe((count) => counts.push(count));
  files.rows.subscribe((rows) => showings.push(rows));
  await files.run(never());
  expect(counts).toHaveLength(MAX_FILES);
  expect(showings.length).toBeLessThan(50);
  expect(sourcesOf(files)).toEqual(sources);
});
