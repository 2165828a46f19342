import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { APIS, throwing, without } from './testing/stand-ins.ts';
import { liveFullLife } from './testing/life.ts';

test('with every optional API missing he lives a full life, and the senses panel says what to do', { tag: '@slow' }, async ({ page, pig }) => {
  await page.addInitScript(without(APIS));
  await liveFullLife(page, pig);
  await pig.openPanel('Что он чувствует');
  await pig.wait(SECOND);
  await expect(page.getByRole('listitem')).toHaveText([
    /Голос\s+не работает.*напишите/s,
    /Уведомления\s+не работает.*заголовок открытой вкладки/s,
    /Зарядка\s+не работает.*«Покормить»/s,
    /Свет\s+не работает.*шнурок лампы/s,
  ]);
});

test('with every optional API throwing he lives a full life', { tag: '@slow' }, async ({ page, pig }) => {
  await page.addInitScript(throwing(APIS));
  await liveFullLife(page, pig);
});

test('a lock that a frozen tab holds does not stop him', async ({ page, pig }) => {
  await pig.open({ satiety: 50 });
  await page.evaluate("void navigator.locks.request('igroteka:khryundel:', () => new Promise(() => {}))");
  await pig.button('Покормить').click();
  await page.clock.fastForward(300);
  await pig.is('eating');
});
