// Lighthouse's mobile scores, on the site as the `igroteka` command serves it: the median of three.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { allGames, ROOT } from '@igroteka/dev-kit/games';
import { importOnDemand } from '@igroteka/dev-kit/install';
import { spreadOf } from '@igroteka/dev-kit/latency';
import { chromium, expect, test } from '@playwright/test';
import { answers, freePort, start } from '../e2e/testing/commands.ts';

const TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100 };
const RUNS = 3;

async function audit(url) {
  const lighthouse = await importOnDemand('lighthouse', '12.8.2');
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(), args: [...BROWSER_FLAGS, `--remote-debugging-port=${port}`],
  });
  const { lhr } = await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS) });
  await browser.close();
  return lhr;
}

for (const path of allGames().map(({ id }) => `/${id}/`)) {
  test(`${path}: Lighthouse, mobile`, async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}${path}`;
    const server = start(ROOT, process.execPath, 'dist/cli.js', '--port', String(port));
    const reports = [];
    try {
      await expect.poll(() => answers(url)).toBe(true);
      for (let run = 0; run < RUNS; run += 1) reports.push(await audit(url));
    } finally {
      server.stop();
    }
    for (const [name, target] of Object.entries(TARGETS)) {
      const scores = reports.map(({ categories }) => Math.round(categories[name].score * 100));
      const { median } = spreadOf(scores);
      const { audits, categories } = reports[0];
      const faults = categories[name].auditRefs
        .filter(({ id, weight }) => weight > 0 && audits[id].score < 1)
        .map(({ id }) => `${id} ${audits[id].displayValue ?? ''}`);
      console.log(`${path} ${name}: ${median} (target ${target})`);
      expect.soft(median, `${name}: ${faults.join(', ')}`).toBeGreaterThanOrEqual(target);
    }
  });
}
