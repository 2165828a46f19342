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
