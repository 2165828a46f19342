import {
  afterEach, expect, it, vi,
} from 'vitest';
import { openOwnTab } from './host.ts';

afterEach(() => { vi.unstubAllGlobals(); });

it('opens a tab of its own without what only a frame needs', () => {
  const open = vi.fn();
  const href = 'https://game.test/?size=3&host=a&picture-src=1&controls=minimal&backdrop=red';
  vi.stubGlobal('window', { open, location: { href } });
  openOwnTab();
  expect(String(open.mock.calls[0][0])).toBe('https://game.test/?size=3');
});
