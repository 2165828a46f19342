import { SECOND } from '../src/rules/pet.ts';
import { test } from './testing/pig.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

test('on a phone, taps alone feed him, begin a talk and put him to bed', async ({ pig }) => {
  await pig.open({ satiety: 90, energy: 50, mood: 50 });
  await pig.button('Покормить').tap();
  await pig.is('eating');
  await pig.wait(20 * SECOND);
  await pig.is('idle');
  await pig.body.tap();
  await pig.is('listening');
  await pig.button('Погасить лампу').tap();
  await pig.is('sleeping');
});
