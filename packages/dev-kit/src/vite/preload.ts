// Runs inline, at the top of the page. It asks for the first screen's words, so that they travel
// beside the rest of the page, and not after it. It picks the language as ui-kit's
// `loadPreferences` does; a wrong pick would cost a round trip and nothing else.

/** Filled in by the build: the name of the app's store, and the file of each language. */
declare const APP: string;
declare const FILES: Record<string, string>;

const parameter = (name: string): string | null => (
  new URLSearchParams(window.location.hash.slice(1)).get(name)
    ?? new URLSearchParams(window.location.search).get(name)
);

function storedLanguage(): string | undefined {
  const save = parameter('save');
  try {
    const key = `igroteka:${APP}:${save ? `@${encodeURIComponent(save)}:` : ''}preferences`;
    return (JSON.parse(localStorage.getItem(key) ?? '') as { data: { lang: string } }).data.lang;
  } catch {
    // Nothing is stored, or storage is blocked.
    return undefined;
  }
}

const files = new Map<string | undefined, string>(Object.entries(FILES));

document.head.append(Object.assign(document.createElement('link'), {
  rel: 'modulepreload',
  href: files.get(parameter('lang')?.trim().toLowerCase()) ?? files.get(storedLanguage()) ?? files.get('ru'),
}));

// A page's first text, first SVG and first use of storage are slow, and it has nothing else to do
// until its script has arrived.
const sample = document.documentElement.appendChild(document.createElement('p'));
sample.innerHTML = 'Aя1<b>Aя1</b>';
sample.style.background = 'url("data:image/svg+xml,<svg xmlns=\'http://www.w3.org/2000/svg\'/>")';
sample.style.fontFamily = '-apple-system, "Segoe UI", Inter, Roboto, system-ui';
sample.getBoundingClientRect();
sample.remove();
try {
  sessionStorage.getItem('');
  // The journal reads this, and so a first visit does not wait for IndexedDB at all.
  Object.assign(window, { databasesAtStart: indexedDB.databases().catch(() => undefined) });
} catch {
  // Storage is blocked, which the game reports itself.
}

export {};
