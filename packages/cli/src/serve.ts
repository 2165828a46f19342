import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sendFile } from './files.ts';
import { UserError } from './command.ts';

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: it must be an address of this machine (${code ?? message}).`;
}

export async function serveSite(
  site: string,
  { port, host }: { port: number; host: string },
): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) => sendFile(site, request, response));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(explain(error as NodeJS.ErrnoException, port, host));
  }
  // A connection that cannot be accepted is no reason to stop.
  server.on('error', ({ message }) => console.error(`igroteka: ${message}`));
  const shownHost = host.includes(':') ? `[${host}]` : host;
  return { server, url: `http://${shownHost}:${(server.address() as AddressInfo).port}/` };
}
