import {
  afterEach, expect, it, vi,
} from 'vitest';
import { canDownload } from './files.ts';

const ANDROID = 'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const SAFARI = `${IPHONE} Safari/604.1`;
const share = () => undefined;

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['a desktop browser', true, { userAgent: 'Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0' }, {}],
  ['Chrome on Android', true, { userAgent: ANDROID, share }, {}],
  ['Chrome on Android over plain http', true, { userAgent: ANDROID }, { isSecureContext: false }],
  ['Safari', true, { userAgent: SAFARI, serviceWorker: {} }, {}],
  ['an app on the home screen', true, { userAgent: IPHONE, standalone: true }, {}],
  ['an Android web view over plain http', false, { userAgent: ANDROID.replace('K)', 'K; wv)') }, { isSecureContext: false }],
  ['an Android web view that hides its mark', false, { userAgent: ANDROID }, {}],
  ['an iPhone web view', false, { userAgent: IPHONE, share }, {}],
  ['an iPhone web view that poses as Safari', false, { userAgent: SAFARI, share }, {}],
  ['Telegram on an iPhone', false, { userAgent: SAFARI, serviceWorker: {} }, { TelegramWebviewProxy: {} }],
])('%s can download: %s', (_, expected, navigator, globals) => {
  Object.entries({ isSecureContext: true, navigator, ...globals })
    .forEach(([name, value]) => vi.stubGlobal(name, value));
  expect(canDownload()).toBe(expected);
});
