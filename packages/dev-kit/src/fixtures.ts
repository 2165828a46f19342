// The `test` of every browser spec. It serves the built bundles, and fails a test on any page
// error, CSP violation, request that leaves this machine, or script route that was never hit.
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { routesNeverHit } from './network.ts';
import { builtApps, serve, type Server } from './server.ts';

export { expect };

const VIOLATION = 'CSP violation:';

/** Collects what must never happen in a context. */
export async function watchFaults(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) => {
    console.error('${VIOLATION}', event.violatedDirective, event.blockedURI, event.sourceFile);
  })`);
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
  context.on('console', (message) => {
    if (message.text().startsWith(VIOLATION)) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (/^https?:\/\/(?!(localhost|127\.0\.0\.\d+)[:/])/.test(request.url())) faults.push(`A request to ${request.url()}`);
  });
  return faults;
}

export const test = base.extend<{ faults: string[] }, { site: Server }>({
  site: [async ({}, use) => {
    const site = await serve(builtApps());
    await use(site);
    await site.close();
  }, { scope: 'worker' }],
  baseURL: ({ site }, use) => use(site.url),
  faults: [async ({ context }, use) => {
    const faults = await watchFaults(context);
    await use(faults);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    expect(faults).toEqual([]);
    expect(routesNeverHit(context), 'routes that were never hit').toEqual([]);
  }, { auto: true }],
});
