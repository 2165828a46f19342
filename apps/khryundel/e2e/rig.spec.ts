import { SCREENS, setHidden } from '@igroteka/dev-kit/checks';
import {
  distance, distinctPictures, film, longestStep,
} from './testing/film.ts';
import { expect, test } from './testing/pig.ts';

const lampOf = (page) => page.locator('.scene-lamp');
const fillOf = (page, selector) => page.locator(selector).first()
  .evaluate((node) => getComputedStyle(node).fill);

/** A new pig who has finished saying hello, and a camera on him. */
async function settled(page, pig, given?) {
  await pig.open(given);
  await page.clock.runFor(5000);
  return film(page);
}

test('falling asleep, waking, eating, joy and death each have their own animation', { tag: '@slow' }, async ({ page, pig }) => {
  const shoot = await settled(page, pig, { pace: 'fast', satiety: 80 });
  const takes = [];
  async function take(motion, ms) {
    await expect(pig.body).toHaveAttribute('data-motion', motion);
    const frames = await shoot(ms);
    expect(distinctPictures(frames), motion).toBeGreaterThan(25);
    takes.push(frames);
    return frames;
  }
  async function waitFor(motion, stride) {
    await expect.poll(async () => {
      await pig.wait(stride);
      return pig.body.getAttribute('data-motion');
    }, { intervals: [0] }).toBe(motion);
    await shoot(0);
  }

  await lampOf(page).click();
  expect((await take('fall-asleep', 2400)).at(-1).props).toEqual(['blanket', 'pillow', 'nightcap']);
  await lampOf(page).click();
  const waking = await take('wake', 2400);
  expect([waking[30].props.includes('blanket'), waking.at(-1).props]).toEqual([true, []]);
  await pig.button('Покормить').click();
  expect((await take('eat', 1500)).at(-1).props).toEqual(['meal']);
  await waitFor('joy', 500);
  const heights = (await take('joy', 1500)).map(({ points: [head] }) => head[1]);
  expect(heights.at(-1) - Math.min(...heights)).toBeGreaterThan(40);
  await waitFor('die', 20_000);
  expect((await take('die', 3000)).at(-1).props).toEqual(['wing', 'halo', 'cloud']);

  takes.forEach((one, index) => takes.slice(0, index).forEach((other) => {
    const apart = Math.max(...one.slice(0, 80).map((frame, at) => distance(frame, other[at])));
    expect(apart).toBeGreaterThan(25);
  }));
});

test('he waves once he has woken, and rubs his belly and jumps after a meal', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 98 });
  const motions = await pig.body.evaluateHandle((body) => {
    const seen = new Set([body.dataset.motion]);
    new MutationObserver(() => seen.add(body.dataset.motion)).observe(body, { attributes: true });
    return seen;
  });
  await pig.wait(3000, 500);
  await page.clock.runFor(1500);
  await pig.button('Покормить').click();
  await pig.wait(4500, 1500);
  await page.clock.runFor(1200);
  expect(await motions.evaluate((seen) => [...seen].filter(Boolean))).toEqual(['wake', 'greet', 'eat', 'sated', 'joy']);
});

test('an interruption makes no jump, leaves no prop, and no joint leaves its pivot', { tag: '@slow' }, async ({ page, pig }) => {
  const shoot = await settled(page, pig, { satiety: 70 });
  const [lamp, feed] = [lampOf(page), pig.button('Покормить')];
  const frames = await shoot(50);
  const story = [
    [feed, 'eating', 500], [lamp, 'sleeping', 1500], [lamp, 'idle', 1100], [pig.body, 'listening', 150],
    [feed, 'eating', 700], [lamp, 'sleeping', 300], [lamp, 'idle', 3000],
  ] as const;
  for (const [control, activity, ms] of story) {
    await control.click();
    await pig.is(activity);
    frames.push(...await shoot(ms));
  }
  // A swap of pictures would move his head or a hoof by 100 units or more.
  expect(longestStep(frames)).toBeLessThan(40);
  expect(new Set(frames.flatMap(({ props }) => props)).size).toBeGreaterThanOrEqual(5);
  expect(frames.at(-1).props).toEqual([]);
  expect(Math.max(...frames.flatMap(({ turns }) => turns.map(Math.abs)))).toBeGreaterThan(30);
  expect(Math.max(...frames.map(({ drift }) => drift))).toBeLessThan(1);
});

test('with reduced motion he changes pose without movement', { tag: '@slow' }, async ({ page, pig }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const shoot = await settled(page, pig);
  const awake = await shoot(100);
  await lampOf(page).click();
  await pig.is('sleeping');
  const asleep = await shoot(3000);
  expect([distinctPictures(awake), distinctPictures(asleep)]).toEqual([1, 1]);
  expect(distance(awake[0], asleep[0])).toBeGreaterThan(80);
  expect(await page.locator('.scene').evaluate((scene) => scene.getAnimations({ subtree: true }).length)).toBe(0);
});

test('his eyes follow the pointer', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await page.clock.runFor(2500);
  async function pupilWith(x, y) {
    await page.mouse.move(x, y);
    await page.clock.runFor(400);
    return page.locator('[data-part="pupilL"]').evaluate((node: SVGGElement) => {
      const { e, f } = node.transform.baseVal.getItem(0).matrix;
      return { x: e, y: f };
    });
  }
  const [topLeft, bottomRight] = [await pupilWith(300, 10), await pupilWith(1000, 790)];
  expect(bottomRight.x - topLeft.x).toBeGreaterThan(4);
  expect(bottomRight.y - topLeft.y).toBeGreaterThan(4);
});

test('hidden, he neither breathes nor moves', async ({ page, pig }) => {
  await pig.open();
  const breaths = () => pig.body.evaluate((body) => body.getAnimations({ subtree: true }).length);
  expect(await breaths()).toBeGreaterThan(0);
  await setHidden(page, true);
  await pig.is('sleeping');
  const before = await pig.body.innerHTML();
  await page.clock.runFor(20_000);
  expect([await breaths(), await pig.body.innerHTML()]).toEqual([0, before]);
});

test('hunger, tiredness and sadness each show on his body', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 29, energy: 33, mood: 32 });
  const showing = (part) => expect(async () => {
    await page.clock.runFor(300);
    expect(await page.locator(`[data-part="${part}"]`).isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  await showing('dream');
  await pig.button('Покормить').click();
  await pig.wait(110_000);
  await expect(pig.body).toHaveAttribute('data-pose', 'tired');
  await showing('hangingEarL');
  await lampOf(page).click();
  await pig.wait(60_000);
  await lampOf(page).click();
  await pig.wait(30_000);
  await expect(pig.body).toHaveAttribute('data-pose', 'sad');
  await showing('tear');
});

test('the trough empties as he eats, and is filled again', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 60 });
  const helpings = page.locator('.room-food:not([data-eaten])');
  await pig.button('Покормить').click();
  await pig.is('eating');
  await expect(helpings).toHaveCount(4);
  await pig.wait(36_000);
  await expect(helpings).toHaveCount(2);
  await pig.wait(30_000);
  await expect(helpings).toHaveCount(4);
});

test('the window follows the local time, and the lamp lights the room', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  const brightness = async (selector) => (await fillOf(page, selector)).match(/\d+/g)
    .slice(0, 3).reduce((sum, value) => sum + Number(value), 0);
  expect(await brightness('.room-sky')).toBeGreaterThan(600);
  expect(await fillOf(page, '.room-veil')).toMatch(/, 0\)$/);
  await lampOf(page).click();
  await expect.poll(() => fillOf(page, '.room-veil')).toMatch(/, 0\.78\)$/);
  await pig.wait(11 * 3_600_000, Infinity);
  await expect.poll(() => brightness('.room-sky')).toBeLessThan(250);
});

test('he and the lamp pull are big enough to touch, and uncovered, on every screen', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    for (const button of [pig.body, lampOf(page)]) {
      await expect.poll(() => button.evaluate((node) => {
        const {
          x, y, width, height,
        } = node.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return Math.min(width, height) >= 43.9 && node.contains(hit);
      }), JSON.stringify(size)).toBe(true);
    }
  }
});
