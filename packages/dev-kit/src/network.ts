// Holds back or fails a built game's scripts, picked by what they are and never by their names,
// which belong to the bundler. Lazy features are fetched as soon as the page is idle, so call these
// before the page loads. The fixtures fail a test in which such a route was never hit.
import type { BrowserContext, Page, Route } from '@playwright/test';

export interface ScriptFilter {
  description: string;
  matches: (url: URL) => Promise<boolean>;
}

export interface Interception {
  /** Settles once a matching script has been asked for. */
  requested: Promise<void>;
  /** Lets through the scripts that are held, and all later ones. */
  release: () => void;
}

const download = async (url: URL): Promise<string> => (await fetch(url)).text();
const nameOf = (url: URL): string => url.pathname.slice(url.pathname.lastIndexOf('/') + 1);
const pageOf = (script: URL): Promise<string> => download(new URL('../index.html', script));

/** The first script, which is in the page, names every lazy one, and so is left out. */
const isNamedByPage = async (script: URL): Promise<boolean> => (await pageOf(script))
  .replace(/<script type="module" async>.*?<\/script>/s, '').includes(nameOf(script));

/** The script that the first group of `pattern` names in `text`, beside a known script. */
const findScript = (text: string, pattern: RegExp, known: URL): URL => (
  new URL(pattern.exec(text)?.[1] ?? 'none', known)
);

const workerOf = async (script: URL): Promise<URL> => (
  findScript(await pageOf(script), /new Worker\(.*?([\w-]+\.js)/, script)
);

export const FIRST_WORDS: ScriptFilter = {
  description: 'the words that the page preloads',
  matches: async (url) => await isNamedByPage(url) && !(await pageOf(url)).includes(`src="./assets/${nameOf(url)}`),
};

export const WORKER_SCRIPT: ScriptFilter = {
  description: 'the script of the worker',
  matches: async (url) => (await workerOf(url)).href === url.href,
};

export const WORKER_LAZY_SCRIPTS: ScriptFilter = {
  description: 'a script that the worker loads on demand',
  matches: async (url) => new RegExp(`import\\(.\\./${nameOf(url)}`).test(await download(await workerOf(url))),
};

/** A game that is opened with a `board` or a `mode` cannot start without some of these. */
export const LAZY_SCRIPTS: ScriptFilter = {
  description: 'a script that the page does not name, other than the worker',
  matches: async (url) => !await isNamedByPage(url) && !await WORKER_SCRIPT.matches(url),
};

/** Name something that minifying keeps, such as a CSS class or a method of the browser. */
export const scriptWith = (text: string): ScriptFilter => ({
  description: `a lazy script that holds "${text}"`,
  matches: async (url) => (await download(url)).includes(text) && LAZY_SCRIPTS.matches(url),
});

const unhit = new WeakMap<BrowserContext, Set<ScriptFilter>>();

/** What a test has routed that the browser never asked for. */
export const routesNeverHit = (context: BrowserContext): string[] => (
  [...unhit.get(context) ?? []].map(({ description }) => description)
);

async function intercept(
  page: Page,
  filter: ScriptFilter,
  handle: (route: Route, released: Promise<void>) => Promise<void>,
  times = Infinity,
): Promise<Interception> {
  const context = page.context();
  unhit.set(context, (unhit.get(context) ?? new Set()).add(filter));
  let left = times;
  let onRequest: () => void;
  let onRelease: () => void;
  const requested = new Promise<void>((resolve) => { onRequest = resolve; });
  const released = new Promise<void>((resolve) => { onRelease = resolve; });
  // A route of the context also sees what a worker asks for.
  await context.route('**/assets/*.js', async (route) => {
    if (!await filter.matches(new URL(route.request().url()))) return route.fallback();
    unhit.get(context)?.delete(filter);
    onRequest();
    left -= 1;
    return left < 0 ? route.fallback() : handle(route, released);
  });
  return {
    requested,
    release() {
      left = 0;
      onRelease();
    },
  };
}

/** The scripts get no answer until they are released. With `times`, only the first so many wait. */
export const holdScripts = (
  page: Page,
  filter: ScriptFilter,
  { times }: { times?: number } = {},
): Promise<Interception> => (
  intercept(page, filter, (route, released) => released.then(() => route.fallback()), times)
);

export const failScripts = (page: Page, filter: ScriptFilter): Promise<Interception> => (
  intercept(page, filter, (route) => route.abort())
);

export const replaceScripts = (
  page: Page,
  filter: ScriptFilter,
  code: string,
): Promise<Interception> => (
  intercept(page, filter, (route) => route.fulfill({ contentType: 'text/javascript', body: code }))
);
