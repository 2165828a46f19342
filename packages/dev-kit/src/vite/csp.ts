import type { Plugin } from 'vite';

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

/** Builds only: hot reload needs inline styles and a socket. */
export const csp = (...more: string[]): Plugin => ({
  name: 'igroteka:csp',
  apply: 'build',
  transformIndexHtml: (page) => page.replace(
    '</title>',
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${[...POLICY, ...more].join('; ')}">`,
  ),
});
