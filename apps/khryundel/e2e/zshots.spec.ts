import { test } from './testing/pig.ts';
test('shots', async ({ page, pig }) => {
  await pig.open({ mood: 30 });
  await pig.body.click();
  await pig.button('Включить микрофон').waitFor();
  const all = async (n) => { for (const [w, h] of [[320,568],[390,664],[568,320],[1280,800]]) {
    await page.setViewportSize({ width: w, height: h }); await page.clock.runFor(300); await page.waitForTimeout(450);
    await page.screenshot({ path: `/tmp/mic/${n}-${w}.png` }); } };
  
  await pig.type('дядя меня трогал и сказал что это секрет');
  await all('h');
  await pig.type('я не могу никому рассказать'); await page.setViewportSize({ width: 320, height: 270 }); await page.waitForTimeout(500); await page.screenshot({ path: '/tmp/mic/k.png' }); return;
  await pig.openPanel('Что он чувствует');
  await page.getByRole('switch').first().scrollIntoViewIfNeeded(); await page.waitForTimeout(400);
  await page.screenshot({ path: `/tmp/mic/m.png` });
});
