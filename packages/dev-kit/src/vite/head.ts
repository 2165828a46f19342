// What a build adds to a page's head: the Content Security Policy, and above it the preamble, which
// is the inline scripts that run before any file is asked for. A policy applies only to what
// follows it, so it needs no exception for them.
import type { Plugin } from 'vite';
import { AT_FLOOR } from '../floor/floor.ts';
import { preloadScript, startWatchScript } from './scripts.ts';
import { screenWordFiles } from './words.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "worker-src 'self'",
  "manifest-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
];

/** A directive takes the place of the usual one of its name. */
const policyWith = (more: string[]): string => [
  ...new Map([...POLICY, ...more].map((directive) => [directive.split(' ')[0], directive])).values(),
].join('; ');

/** Builds only: hot reload needs inline styles and a socket. */
export const csp = (...more: string[]): Plugin => ({
  name: 'igroteka:csp',
  apply: 'build',
  transformIndexHtml: (page) => page.replace(
    '</title>',
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyWith(more)}">`,
  ),
});

const TOO_OLD = 'Этот браузер устарел. <span lang=en>This browser is too old.</span>';

/** In ES3, which any browser can parse, and so written by hand. */
const STEPS = [
  // An embed's loader tries another address unless its frame greets it, so greet it first.
  'if(/[?&]host=/.test(location.search))parent.postMessage({igroteka:"hello"},"*")',
  // Some hosts serve a folder without its slash, where every relative address would be wrong.
  'var path=location.pathname;if(!/(\\/|\\.html?|\\/index)$/.test(path))document.write(\'<base href="\'+location.origin+path+\'/">\')',
  // The page makes its own offer to install, later and only once.
  'onbeforeinstallprompt=function(e){e.preventDefault();window.installPrompt=e}',
  // <plaintext> turns the rest of the page into text, so none of it loads.
  `if(!(window.CSS&&CSS.supports("${AT_FLOOR}")))document.write("<p role=alert>${TOO_OLD}</p><plaintext hidden>")`,
];

/** `app` names the page's store. List it after `csp`: each puts its tags right after the title. */
export const preamble = (app: string): Plugin => ({
  name: 'igroteka:preamble',
  apply: 'build',
  async transformIndexHtml(page, { bundle = {} }) {
    const scripts = [
      `(function(){${STEPS.join(';')}})()`,
      await preloadScript(app, screenWordFiles(bundle)),
      await startWatchScript(),
    ];
    return page.replace('</title>', () => `</title>${scripts.map((code) => `<script>${code.trim()}</script>`).join('')}`);
  },
});
