import { liveFullLife } from './testing/life.ts';
import { test } from './testing/pig.ts';
import { APIS, without } from './testing/stand-ins.ts';

for (const api of APIS) {
  test(`he lives a full life without ${api}`, async ({ page, pig }) => {
    await page.addInitScript(without([api]));
    await liveFullLife(page, pig);
  });
}
