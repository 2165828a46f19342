import { sampleOf } from './samples.ts';

/** A sample whose one finished game is repeated, with a replay for each of the last 200. */
export function veteranOf(game, count) {
  const sample = sampleOf(game, 'v1');
  const [result, replay] = ['results', 'replays']
    .map((shelf) => Object.entries(sample.entries).find(([key]) => key.includes(`:${shelf}:`))[1]);
  const entries = {};
  for (let index = 0; index < count; index += 1) {
    const data = {
      ...result.data, id: `game-${index}`, finishedAt: sample.recordedAt - (count - index) * 60_000, ms: 900_000 - index,
    };
    entries[`igroteka:${game.id}:results:${data.id}`] = { ...result, data };
    if (index >= count - 200) entries[`igroteka:${game.id}:replays:${data.id}`] = replay;
  }
  return { ...sample, entries };
}
