// What he costs to keep. Busy time is the CPU time of the main thread's tasks as Chromium counts
// it, over real time, so other programs on the machine hardly change it.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test as onStillClock } from '../e2e/testing/pig.ts';
import { test } from '../e2e/testing/real.ts';
import { MICROPHONE_ALLOWED } from '../e2e/testing/stand-ins.ts';
import { callFromThrottledTab } from '../e2e/testing/throttled.ts';
import { SECOND } from '../src/rules/pet.ts';

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

async function meterOn(devTools) {
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => Object.fromEntries(
    (await devTools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
  );
}

async function busyShare(read, seconds: number): Promise<number> {
  const before = await read();
  await pause(seconds * SECOND);
  const after = await read();
  return (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
}

/** The heap also holds compiled code, which grows as the compiler warms up; objects must not. */
async function countObjects(devTools): Promise<number> {
  let json = '';
  const collect = ({ chunk }) => { json += chunk; };
  devTools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot: { meta }, nodes } = JSON.parse(json);
  const kinds = ['object', 'closure'].map((kind) => meta.node_types[0].indexOf(kind));
  const stride = meta.node_fields.length;
  return nodes.filter((value, index) => index % stride === 0 && kinds.includes(value)).length;
}

test('the main thread, while he is idle and while he is hidden', async ({ launch }) => {
  const {
    page, pig, devTools, hide,
  } = await (await launch({ given: {} })).openTab();
  const read = await meterOn(devTools);
  // The first key turns his voice on. The wait sees out his greeting.
  await page.keyboard.press('Shift');
  await pause(6 * SECOND);
  // Long enough for all his gestures, and short of a doze.
  const idle = await busyShare(read, 100);
  await pig.is('idle');
  await pig.button('Покормить').click();
  const moving = await busyShare(read, 15);
  await pig.is('eating');
  console.log(`Idle: ${percent(idle)} of the main thread, ${(idle / moving).toFixed(2)}x the ${percent(moving)} of moving in every frame`);

  await hide();
  // He sets one timer for each crossing. After this one, the next is a day away.
  await expect.poll(() => pig.level('energy'), { timeout: 60 * SECOND }).toBe(100);
  await pause(2 * SECOND);
  await page.evaluate(`window.requests = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const request = window[name];
      window[name] = (...args) => { requests += 1; return request(...args); };
    }`);
  const hidden = await busyShare(read, 20);
  const [requests, animations] = await page.evaluate('[requests, document.getAnimations().length]');
  console.log(`Hidden for 20 s: ${percent(hidden)}, ${requests} frames and timers, ${animations} animations`);
  expect([requests, animations]).toEqual([0, 0]);
  expect(idle).toBeLessThan(0.02);
});

test('the delay of a call from a throttled tab', async ({ launch }) => {
  const { lateMs, lastTicks } = await callFromThrottledTab(launch);
  console.log(`The call came ${Math.round(lateMs)} ms late, while a 1 s interval ran ${lastTicks} times in 10 s`);
  expect(lateMs).toBeLessThan(2 * SECOND);
});

onStillClock('nodes and heap over an hour of lives at fast pace', async ({ page, context, pig }) => {
  await context.addInitScript(MICROPHONE_ALLOWED);
  await pig.open(undefined, '?pace=fast');
  const devTools = await context.newCDPSession(page);
  const read = await meterOn(devTools);
  // Script clicks: a locator would keep every element that it has touched alive.
  const touch = (selector: string) => page.evaluate(`document.querySelector('${selector}').click()`);

  /** Three minutes, from one birth to the next. */
  async function live() {
    await pig.wait(20 * SECOND, 5 * SECOND);
    await touch('.care .button');
    await pig.wait(10 * SECOND, 2 * SECOND);
    await touch('.pig');
    await expect.poll(() => page.evaluate('speech.live !== undefined')).toBe(true);
    await page.evaluate('speech.hear("станцуй")');
    await page.clock.runFor(SECOND);
    await touch('.scene-lamp');
    await pig.wait(149 * SECOND, 10 * SECOND);
    await pig.is('dead');
    await touch('.epitaph .button');
    await pig.is('idle');
  }
  async function after(lives: number) {
    for (let life = 0; life < lives; life += 1) await live();
    await devTools.send('HeapProfiler.collectGarbage');
    return { ...await read(), Objects: await countObjects(devTools) };
  }
  // The first lives load the lazy parts and warm the compiler up.
  const readings = [await after(10), await after(10), await after(10)];
  for (const name of ['Nodes', 'JSEventListeners', 'Objects', 'JSHeapUsedSize']) {
    console.log(`${name} at 0, 30 and 60 minutes: ${readings.map((reading) => reading[name]).join(', ')}`);
  }
  const [first, , last] = readings;
  // A passing bubble makes a small difference; a leak would leave something from each of 20 lives.
  expect(last.Nodes - first.Nodes).toBeLessThan(20);
  expect(last.JSEventListeners - first.JSEventListeners).toBeLessThan(20);
  expect(last.Objects / first.Objects).toBeLessThan(1.01);
});
