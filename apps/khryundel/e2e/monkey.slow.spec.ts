import { setHidden } from '@igroteka/dev-kit/checks';
import { pick, runMonkey } from '@igroteka/dev-kit/monkey';
import { HOUR, SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { seedFinds } from './testing/play.ts';
import { BATTERY, MICROPHONE_ALLOWED } from './testing/stand-ins.ts';

const SPEECH_EVENTS = [
  'hear("привет")', 'hear("станцуй")', 'hear("ты", false)', 'hear("")', 'end()', 'fail("network")', 'fail("no-speech")',
  'hear("загадай загадку")', 'hear("меня зовут Варя")', 'hear("да")', 'hear("у нас горит дом")',
];

const PLAYTHINGS = ['.scene-ball', '.scene-apples', '.food', '.novelty', '.phrases .button', '.toys', '.chest button:last-of-type', '.offer .button'];

test('2,000 random inputs raise no error, and the page always agrees with the rules', async ({ page, context, pig }) => {
  const seen = new Set();
  await page.addInitScript(BATTERY + MICROPHONE_ALLOWED);
  await seedFinds(context, 9);
  await pig.open(undefined, '?pace=fast');
  const touch = (selector) => () => page.evaluate(`document.querySelector('${selector}').click()`);
  const view = () => page.evaluate(() => ({
    activity: document.querySelector('.pig').dataset.activity,
    levels: [...document.querySelectorAll('[role=meter]')].map((meter) => Number(meter.ariaValueNow)),
    microphone: window.speech.live !== undefined,
    dark: document.querySelector('.scene').hasAttribute('data-dark'),
    fields: document.querySelectorAll('.game-field').length,
    garbled: /NaN|undefined|Infinity/.test(document.body.innerHTML),
  }));

  await runMonkey(page, {
    seed: 'khryundel',
    antics: {
      pig: { weight: 8, act: touch('.pig') },
      feed: { weight: 3, act: touch('.care .button') },
      lamp: { weight: 3, act: touch('.scene-lamp') },
      play: { weight: 6, act: (random) => page.evaluate(`document.querySelector('${pick(PLAYTHINGS, random)}')?.click()`) },
      stroke: { weight: 3, act: (random) => pig.body.dispatchEvent('keydown', { key: pick(['ArrowUp', 'ArrowLeft', 'ArrowDown'], random) }) },
      speak: { weight: 6, act: (random) => page.evaluate(`speech.live && speech.${pick(SPEECH_EVENTS, random)}`) },
      charger: { weight: 2, act: (random) => page.evaluate(`setCharging(${random.next() < 0.3})`) },
      frames: { weight: 3, act: () => page.clock.runFor(100) },
      wait: { weight: 8, act: (random) => pig.wait(random.below(30 * SECOND)) },
      // A stray click leads to the real pig, whom care keeps alive, so only this one can die.
      trial: {
        weight: 1,
        async act() {
          await page.goto('/khryundel/?pace=fast');
          await expect(pig.body).toBeAttached();
        },
      },
      leave: {
        weight: 2,
        async act(random) {
          await setHidden(page, true);
          await page.clock.fastForward(pick([SECOND, 40 * SECOND, 9 * HOUR], random));
          await setHidden(page, false);
        },
      },
    },
    async check() {
      const {
        activity, levels, microphone, dark, fields, garbled,
      } = await view();
      seen.add(activity);
      expect(levels.filter((level) => level >= 0 && level <= 100)).toHaveLength(3);
      expect(activity === 'dead').toBe(levels.filter((level) => level === 0).length >= 2);
      expect(fields).toBeLessThanOrEqual(Number(activity === 'playing' || activity === 'idle'));
      expect({ microphone, dark, garbled }).toEqual({
        microphone: microphone && activity === 'listening', dark: dark && activity === 'sleeping', garbled: false,
      });
    },
  });
  expect(seen.size).toBe(6);
});
