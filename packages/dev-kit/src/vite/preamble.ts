// What a page does before it asks for any file. It stands above the CSP, which binds only what
// follows it, and so the policy needs no exception for it.
import type { Plugin } from 'vite';
import { AT_FLOOR } from '../floor/floor.ts';
import { startWatchScript } from './scripts.ts';

const TOO_OLD = 'Этот браузер устарел. <span lang=en>This browser is too old.</span>';

/** In ES3, which any browser can parse, and so written by hand. */
const STEPS = [
  // An embed's loader takes a silent frame for a wrong page, even one that has a message to show.
  'if(/[?&]host=/.test(location.search))parent.postMessage({igroteka:"hello"},"*")',
  // Some hosts serve a folder without its slash, where every relative address would miss.
  'var path=location.pathname;if(!/(\\/|\\.html?|\\/index)$/.test(path))document.write(\'<base href="\'+location.origin+path+\'/">\')',
  // <plaintext> turns the rest of the page into text, so none of it loads.
  `if(!(window.CSS&&CSS.supports("${AT_FLOOR}")))document.write("<p role=alert>${TOO_OLD}</p><plaintext hidden>")`,
];

/** List it after `csp`: each puts its tags straight after the title. */
export const preamble = (): Plugin => ({
  name: 'igroteka:preamble',
  apply: 'build',
  async transformIndexHtml(page) {
    const scripts = [`(function(){${STEPS.join(';')}})()`, await startWatchScript()];
    return page.replace('</title>', () => `</title>${scripts.map((code) => `<script>${code.trim()}</script>`).join('')}`);
  },
});
