// A private D-Bus with mock desktop services, for Chromium to talk to as it would to real ones.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { installDebian } from '@igroteka/dev-kit/install';
import { expect } from '@playwright/test';

const PYTHON = '/usr/bin/python3';
const PACKAGES = ['dbus', 'python3-dbusmock'];
const succeeds = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;
const installed = () => succeeds(PYTHON, '-c', 'import dbusmock') && succeeds('dbus-daemon', '--version');

/** Installs the mocks where it may, and otherwise says why they cannot run. */
export function whyNoDesktop(): string | undefined {
  if (process.platform !== 'linux') return 'Chromium uses D-Bus on Linux only';
  return installed() || installDebian(...PACKAGES) ? undefined : `Run: sudo apt-get install ${PACKAGES.join(' ')}`;
}

/** Serves one dbusmock template; `service` is the name that it takes on the bus. */
export async function startDesktop(template: string, service: string, parameters = {}) {
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const address = String(await once(bus.stdout, 'data')).trim();
  const env = { DBUS_SYSTEM_BUS_ADDRESS: address, DBUS_SESSION_BUS_ADDRESS: address };
  const options = { env: { ...process.env, ...env } };
  const mock = spawn(PYTHON, [
    '-m', 'dbusmock', '--template', template, '--parameters', JSON.stringify(parameters),
  ], { ...options, stdio: 'ignore' });
  const python = async (code: string) => (await promisify(execFile)(PYTHON, ['-c', [
    'import dbus',
    'bus = dbus.SessionBus()',
    `root = bus.get_object('${service}', '/${service.replaceAll('.', '/')}')`,
    "mock = dbus.Interface(root, 'org.freedesktop.DBus.Mock')",
    code,
  ].join('\n')], options)).stdout.trim();
  const stop = () => {
    mock.kill();
    bus.kill();
  };
  await expect(() => python('mock.GetCalls()')).toPass({ timeout: 30_000 }).catch((error) => {
    stop();
    throw error;
  });
  return { env, python, stop };
}
