import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { watchCharger } from './charger.ts';
import { watchLight } from './light.ts';
import { requestCallPermission, callStatus, sendMessage } from './notifications.ts';
import { listen } from './recognition.ts';

let log: unknown[];
const note = (entry: unknown) => { log.push(entry); };
const fail = () => { throw new DOMException('No', 'SecurityError'); };
const constructs = (construct: () => object) => new Proxy(class {}, { construct });

beforeEach(() => {
  log = [];
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('the charger', () => {
  async function battery(reading: object) {
    const manager = Object.assign(new EventTarget(), reading);
    vi.stubGlobal('navigator', { getBattery: async () => manager });
    await watchCharger(note, note);
    return (type: string, next: object) => {
      Object.assign(manager, next).dispatchEvent(new Event(type));
    };
  }

  it('is unknown on a desktop or a full laptop, until it changes', async () => {
    const change = await battery({ charging: true, level: 1, chargingTime: 0 });
    expect(log).toEqual(['unknown']);
    change('chargingchange', { charging: false });
    change('chargingchange', { charging: true });
    expect(log).toEqual(['unknown', 'works', 'unplug', 'works', 'plug']);
  });

  it('is found once if it is in already', async () => {
    const change = await battery({ charging: true, level: 0.5, chargingTime: 900 });
    change('levelchange', { level: 0.6 });
    expect(log).toEqual(['unknown', 'works', 'charger-found']);
  });

  it.each([{}, { getBattery: fail }, { getBattery: async () => fail() }])('may be missing: %o', async (navigator) => {
    vi.stubGlobal('navigator', navigator);
    await watchCharger(note, note);
    expect(log).toEqual(['missing']);
  });
});

describe('the light sensor', () => {
  function sensor() {
    const device = Object.assign(new EventTarget(), { start() {} });
    vi.stubGlobal('AmbientLightSensor', constructs(() => device));
    watchLight(note, () => {});
    return (illuminance: number, forMs: number) => {
      Object.assign(device, { illuminance }).dispatchEvent(new Event('reading'));
      vi.advanceTimersByTime(forMs);
    };
  }

  it('says dark after 3 s without light, and once', () => {
    const read = sensor();
    read(0, 2999);
    read(50, 1);
    read(0, 2999);
    expect(log).not.toContain('dark');
    log = [];
    read(0, 1);
    read(0, 9000);
    read(300, 0);
    read(350, 0);
    expect(log).toEqual(['dark', 'light']);
  });

  it('may be missing or forbidden', () => {
    watchLight(note, note);
    vi.stubGlobal('AmbientLightSensor', constructs(fail));
    watchLight(note, note);
    expect(log).toEqual(['missing', 'refused']);
  });
});

describe('speech', () => {
  async function listening(available?: () => Promise<string>, userAgent = 'Chrome/140', vendorAllowed = true) {
    const runs = [];
    function Recognition() {
      Object.assign(this, { start: () => runs.push(this), abort: () => this.onend() });
    }
    vi.stubGlobal('navigator', { userAgent });
    vi.stubGlobal('window', { webkitSpeechRecognition: Object.assign(Recognition, { available }) });
    const stop = listen({ lang: 'ru-RU', vendorAllowed }, note);
    await vi.advanceTimersByTimeAsync(1000);
    return { runs, stop };
  }

  it.each([
    [async () => 'available', true],
    [async () => 'downloadable', false],
    [async () => fail(), false],
    [() => new Promise<string>(() => {}), false],
    [undefined, false],
  ])('stays on the device only where that is ready (%#)', async (available, onDevice) => {
    const { runs } = await listening(available);
    expect(log).toEqual([{ type: 'asking' }]);
    expect(runs[0].processLocally ?? false).toBe(onDevice);

    const withoutConsent = await listening(available, 'Chrome/140', false);
    expect(log.at(-1)).toEqual({ type: onDevice ? 'asking' : 'needs-consent' });
    expect(withoutConsent.runs.map((run) => run.processLocally)).toEqual(onDevice ? [true] : []);
  });

  it.each([
    'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Version/4.0 Chrome/140.0 Mobile Safari/537.36',
    'Mozilla/5.0 (Linux; Android 14; K) Chrome/140.0 Mobile Safari/537.36 Telegram-Android/11.9',
    'Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0 Mobile Safari/537.36',
    'Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0 Electron/38.0.0 Safari/537.36',
  ])('does not ask where asking ends the page: %s', async (userAgent) => {
    const available = vi.fn();
    const { runs } = await listening(available, userAgent);
    expect([available.mock.calls.length, runs.length]).toEqual([0, 1]);
  });

  it.each(['no-speech', 'aborted'])('restarts after silence, told as %s, for as long as it is wanted', async (error) => {
    const { runs, stop } = await listening();
    for (let run = 0; run < 20; run += 1) {
      vi.advanceTimersByTime(5000);
      runs[run].onerror({ error });
      runs[run].onend();
    }
    stop();
    expect(runs).toHaveLength(21);
    expect(log).toHaveLength(1);
  });

  it('gives up on a recogniser that only ever ends', async () => {
    const { runs } = await listening();
    for (const run of runs) run.onend();
    expect(log.at(-1)).toEqual({ type: 'failed', cause: 'broken' });
  });

  it('never starts if the talk is over before it is ready', async () => {
    const start = vi.fn();
    vi.stubGlobal('window', { SpeechRecognition: constructs(() => ({ start })) });
    listen({ lang: 'ru-RU', vendorAllowed: true }, note)();
    await vi.runAllTimersAsync();
    expect(start).not.toHaveBeenCalled();
  });
});

describe('notifications', () => {
  const MESSAGE = {
    title: 'Хрю', body: '', icon: '', tag: 'a',
  };

  it('may be missing', async () => {
    expect([callStatus(), await requestCallPermission(), await sendMessage(MESSAGE, 'normal')]).toEqual(['missing', 'missing', false]);
  });

  it('are not asked for twice, and come from the page where there is no worker', async () => {
    vi.stubGlobal('navigator', {});
    vi.stubGlobal('Notification', Object.assign(vi.fn(), { permission: 'granted', requestPermission: fail }));
    expect([await requestCallPermission(), await sendMessage(MESSAGE, 'normal')]).toEqual(['granted', true]);
    expect(Notification).toHaveBeenCalledExactlyOnceWith('Хрю', { body: '', icon: '', tag: 'a' });
  });

  it.each([
    ['normal', '?pace=fast', ''], ['fast', '?pace=fast', '?pace=fast'], ['normal', '?lang=en', '?lang=en'],
  ])('of the %s pig, sent from %s, lead to him', async (pace, shown, opened) => {
    const worker = { active: {}, showNotification: (_, { data }) => note(data) };
    vi.stubGlobal('window', { location: { href: `https://pig.test/${shown}` } });
    vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => worker } });
    vi.stubGlobal('Notification', { permission: 'granted' });
    vi.stubGlobal('performance', { getEntriesByType: () => [] });
    await sendMessage(MESSAGE, pace);
    expect(log).toEqual([[`https://pig.test/${opened}`]]);
  });

  it('report a constructor that throws', async () => {
    vi.stubGlobal('Notification', Object.assign(constructs(fail), { permission: 'granted' }));
    expect(await sendMessage(MESSAGE, 'normal')).toBe(false);
  });
});
