// Runs inline, at the top of the page. It asks for the first screen's words, which the first script
// would ask for a round trip later. It picks the language as ui-kit's `loadPreferences` does; a
// wrong pick would cost that round trip and nothing else.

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

// The first use of each of these is slow, and the page has nothing to do until the script arrives.
try {
  sessionStorage.getItem('');
  indexedDB.databases().catch(() => undefined);
} catch {
  // Storage is blocked, which the game reports itself.
}

export {};
