import {
  mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  afterAll, describe, expect, it,
} from 'vitest';
import { parseCommand } from './command.ts';
import { exportGame } from './export.ts';

const scratch = mkdtempSync(join(tmpdir(), 'igroteka-cli-'));
const site = join(scratch, 'site');
mkdirSync(join(site, 'toy/assets'), { recursive: true });
writeFileSync(join(site, 'index.html'), 'hub');
writeFileSync(join(site, 'toy/index.html'), '<head><meta name="igroteka-hub" content="../"></head>');
writeFileSync(join(site, 'toy/embed.js'), 'loader');
writeFileSync(join(site, 'toy/assets/a-1.js'), 'code');
for (const copy of ['index.html.gz', 'index.html.br', 'assets/a-1.js.gz', 'assets/a-1.js.br']) {
  writeFileSync(join(site, 'toy', copy), 'packed');
}
afterAll(() => rmSync(scratch, { recursive: true }));

describe('the command line', () => {
  it.each([
    [[], { name: 'serve', port: 8080, host: '127.0.0.1' }],
    [['--port=0', '--host', '::1'], { name: 'serve', port: 0, host: '::1' }],
    [['export', 'toy', 'out'], { name: 'export', game: 'toy', folder: 'out' }],
    [['export', '--help'], { name: 'help' }],
    [['-v'], { name: 'version' }],
  ])('reads %j', (args, command) => expect(parseCommand(args)).toEqual(command));

  it.each([
    [['--port', '80a'], 'not "80a"'],
    [['--port', '65536'], 'from 0 to 65535'],
    [['--port'], 'argument missing'],
    [['--host='], 'must not be empty'],
    [['--prot', '1'], '--prot'],
    [['exprot'], 'no command "exprot"'],
    [['export', 'toy'], 'a game and a folder'],
    [['export', 'toy', 'out', '--port', '1'], 'no port'],
  ])('refuses %j', (args, cause) => expect(() => parseCommand(args)).toThrow(cause));
});

describe('export', () => {
  it('copies a whole game into a new folder, without its link to the hub', () => {
    const folder = join(scratch, 'new/deep');
    exportGame(site, 'toy', folder);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('<head></head>');
    expect(readFileSync(join(folder, 'assets/a-1.js'), 'utf8')).toBe('code');
  });

  it('brings the compressed copies, but none of the page, which it has changed', () => {
    const folder = join(scratch, 'packed');
    exportGame(site, 'toy', folder);
    expect(readdirSync(folder)).toEqual(['assets', 'embed.js', 'index.html']);
    expect(readdirSync(join(folder, 'assets'))).toEqual(['a-1.js', 'a-1.js.br', 'a-1.js.gz']);
  });

  it('writes nothing into a folder that holds files, or over a file', () => {
    const folder = join(scratch, 'taken');
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), 'mine');
    expect(() => exportGame(site, 'toy', folder)).toThrow('not empty (index.html)');
    expect(() => exportGame(site, 'toy', join(folder, 'index.html'))).toThrow('is a file');
    expect(() => exportGame(site, 'toy', join(folder, 'index.html/below'))).toThrow('Cannot write');
    expect(readdirSync(folder)).toEqual(['index.html']);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
  });

  it.each(['tetris', '..', 'toy/assets'])('names the games when asked for %s', (game) => {
    expect(() => exportGame(site, game, join(scratch, 'never'))).toThrow('The games are: toy');
  });
});
