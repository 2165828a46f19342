import { deflateSync } from 'node:zlib';
import { serialize } from '@igroteka/game-core/storage/format';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { logFormat } from './log-format.ts';
import { formatReplay, parseReplay } from './log-link.ts';
import { race } from '../testing/race.ts';

const logs = fc.array(fc.tuple(fc.nat(9000), fc.constantFrom('add', 'back'), fc.integer({ min: 1, max: 99 })))
  .map((steps) => {
    let at = 0;
    const events = steps.map(([wait, kind, value]) => {
      at += wait;
      return { at, kind, value };
    });
    return { deal: { target: 1e6 }, events };
  });
const linkOf = (text) => `z${deflateSync(text).toString('base64url')}`;
const plainLink = (log) => `p${Buffer.from(JSON.stringify(serialize(logFormat(race), log))).toString('base64url')}`;

it.each([
  ['deflated', (log) => formatReplay(race, log)],
  ['plain, as earlier releases wrote it', plainLink],
])('reads back any log, and names any cut: %s', async (_, write) => {
  await fc.assert(fc.asyncProperty(logs, fc.nat(), async (log, cut) => {
    const link = await write(log);
    expect(await parseReplay(race, link)).toEqual({ ok: true, value: log });
    expect(await parseReplay(race, link.slice(0, cut % link.length))).toEqual({ ok: false, error: 'cut-off' });
  }), { seed: 1 });
});

it.each([
  ['newer', linkOf('{"version":2}')],
  ['illegal', linkOf('{"version":1,"data":{"deal":{"target":5},"events":[0,0,5,0,0,1]}}')],
  ['illegal', linkOf('{"version":1,"data":{"deal":{"target":5},"events":[0,7,1]}}')],
  ['too-big', linkOf(' '.repeat(9e6))],
])('names a link that is %s', async (error, link) => {
  expect(await parseReplay(race, link)).toEqual({ ok: false, error });
});

it('answers any text with a named error', () => fc.assert(fc.asyncProperty(
  fc.oneof(fc.string().map((text) => `z${text}`), fc.json().map(linkOf)),
  async (text) => {
    expect(['cut-off', 'illegal']).toContain((await parseReplay(race, text)).error);
  },
), { seed: 2, numRuns: 300 }));

it('takes a link of as many events as the limit, and none longer', async () => {
  const linkWith = (count) => linkOf(`{"version":1,"data":{"deal":{"target":1e6},"events":[${Array(count).fill('0,0,1')}]}}`);
  expect((await parseReplay(race, linkWith(MAX_EVENTS))).value.events).toHaveLength(MAX_EVENTS);
  expect(await parseReplay(race, linkWith(MAX_EVENTS + 1))).toEqual({ ok: false, error: 'too-long' });
});
