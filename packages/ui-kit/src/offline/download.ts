// Fetches a version's files for the cache. A host may answer 200 with a maintenance page, or with
// its own page in place of any file, so a status proves nothing. Nor would a hash do: hosts add
// scripts to pages and minify files.

/** Filled in by the build. Files are relative to the scope; '' is the page. */
export interface Build {
  version: string;
  files: string[];
  /** The files that this version's page links to, by which it is told from any other page. */
  namedByPage: string[];
  holdsGame: boolean;
}

const TYPES: Partial<Record<string, RegExp>> = { js: /script/, css: /css/ };
const NO_PAGE = /^(?!text\/html)/;

async function isGenuine(file: string, content: Blob, build: Build): Promise<boolean> {
  if (file !== '') return (TYPES[file.slice(file.lastIndexOf('.') + 1)] ?? NO_PAGE).test(content.type);
  const page = await content.text();
  return build.namedByPage.every((name) => page.includes(name));
}

function requestsFor(file: string): [name: string, cache: RequestCache][] {
  // Some hosts serve the page only by its name, and some only as the folder.
  if (file === '') return [['index.html', 'no-cache'], ['', 'no-cache']];
  // Only assets have a hash in their name. Even so, the HTTP cache may hold a wrong answer.
  return file.startsWith('assets/') ? [[file, 'default'], [file, 'reload']] : [[file, 'no-cache']];
}

export async function download(scope: string, file: string, build: Build): Promise<Response> {
  async function tryRequests(requests: ReturnType<typeof requestsFor>): Promise<Response> {
    const [[name, cache], ...others] = requests;
    const response = await fetch(scope + name, { cache });
    const content = await response.blob();
    // A copy, since a response that came through a redirect may not answer a navigation.
    const copy = new Response(content, { headers: response.headers });
    if (response.ok && await isGenuine(file, content, build)) return copy;
    if (others.length === 0) throw new Error(`The host did not answer with ${scope}${file}.`);
    return tryRequests(others);
  }
  return tryRequests(requestsFor(file));
}
