// Playwright keeps every page visible and unthrottled. This is Chromium as a player has it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { chromium, type ConnectOverCDPTransport } from '@playwright/test';

export interface Launch {
  executablePath: string;
  args: string[];
  profile: string;
  env?: Record<string, string>;
}

/** The DevTools protocol over pipes: JSON messages, each ended by a NUL. */
function transportOver(input: Writable, output: Readable): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send(message: { method?: string }) {
      const fakesFocus = message.method === 'Emulation.setFocusEmulationEnabled';
      input.write(`${JSON.stringify(fakesFocus ? { ...message, params: { enabled: false } } : message)}\0`);
    },
    close: () => input.end(),
  };
  let unfinished = '';
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unfinished + chunk).split('\0');
    unfinished = messages.pop();
    // Playwright expects each message in a task of its own.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  output.on('close', () => setImmediate(() => transport.onclose?.()));
  // A browser that is quitting closes its pipes without warning.
  for (const pipe of [input, output]) pipe.on('error', () => {});
  return transport;
}

export async function launchRealBrowser({
  executablePath, args, profile, env,
}: Launch) {
  const child = spawn(executablePath, [
    '--headless=new', '--remote-debugging-pipe', '--no-sandbox', '--mute-audio', '--window-size=900,800',
    '--password-store=basic', '--use-mock-keychain', `--user-data-dir=${profile}`, ...args, 'about:blank',
  ], { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const browser = await chromium.connectOverCDP(
    transportOver(child.stdio[3] as Writable, child.stdio[4] as Readable),
  );
  const session = await browser.newBrowserCDPSession();
  return {
    context: browser.contexts()[0],
    session,
    async quit() {
      await session.send('Browser.close').catch(() => child.kill());
      await exited;
    },
  };
}
