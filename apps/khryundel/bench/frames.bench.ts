// How smoothly he is played with on a slow phone: the share of frames that come on time, beside
// that of a bare page on which one square follows the same pointer.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { slowCpu } from '@igroteka/dev-kit/latency';
import { SECOND } from '../src/rules/pet.ts';
import { pigOn, seed } from '../e2e/testing/pig.ts';
import { middleOf, seedFinds } from '../e2e/testing/play.ts';

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const BARE_PAGE = 'data:text/html,<body style="margin:0;height:100vh" onpointermove="box.style.transform=\'translate(\'+event.x+\'px,\'+event.y+\'px)\'"><div id="box" style="width:60px;height:60px;background:red;will-change:transform"></div>';

test.use({ viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 });

/** Moves the pointer along `path` for so long. A gap of two frames counts as one missed. */
async function shareOnTime(page, seconds, path): Promise<number> {
  const stamps = await page.evaluateHandle(`(() => {
    const stamps = [];
    requestAnimationFrame(function note(time) { stamps.push(time); requestAnimationFrame(note); });
    return stamps;
  })()`);
  const start = performance.now();
  for (let time = 0; time < seconds; time = (performance.now() - start) / SECOND) {
    await page.mouse.move(...path(time));
  }
  const times = await stamps.jsonValue();
  return (times.length - 1) / Math.round((times.at(-1) - times[0]) / FRAME_MS);
}

const sweep = (time) => [195 + 150 * Math.sin(2 * time), 600];
/** In and out of his sense of smell, and never quite to his mouth. */
const tease = (mouth) => (time) => [
  mouth.x - 95 + 45 * Math.cos(4 * time), mouth.y + 60 * Math.sin(3 * time),
];

test('frames on time with the CPU slowed four times', async ({ page, context }) => {
  await seed(context, { satiety: 50, mood: 50, age: 8 * 24 * 3600 * SECOND });
  await seedFinds(context, 21, { worn: ['medal', 'cape', 'crown'] });
  await page.goto(BARE_PAGE);
  await slowCpu(page, SLOWDOWN);
  const bare = await shareOnTime(page, 10, sweep);

  await page.goto('/khryundel/');
  await slowCpu(page, SLOWDOWN);
  const pig = pigOn(page);
  await pig.is('idle');
  await pause(5 * SECOND);
  const trough = await middleOf(pig.button('Угостить с руки'));
  const mouth = await middleOf(page.locator('[data-part="mouth"]'));
  await page.mouse.move(trough.x, trough.y);
  await page.mouse.down();
  const dragging = await shareOnTime(page, 10, tease(mouth));
  await expect(page.locator('.piece')).toHaveCount(1);
  await page.mouse.move(trough.x, trough.y - 200);
  await page.mouse.up();

  await pig.button('Ловить яблоки').click();
  await page.getByRole('application').click({ position: { x: 195, y: 600 } });
  const apples = await shareOnTime(page, 29, sweep);
  expect(Number(await page.locator('[data-score]').textContent())).toBeGreaterThan(0);

  for (const [name, share] of Object.entries({ 'Dragging food': dragging, 'The apple game': apples })) {
    console.log(`${name}: ${(100 * share).toFixed(1)}% of frames on time, ${(share / bare).toFixed(2)}x a bare page's ${(100 * bare).toFixed(1)}%`);
  }
  expect(Math.min(dragging, apples) / bare).toBeGreaterThan(0.95);
});
