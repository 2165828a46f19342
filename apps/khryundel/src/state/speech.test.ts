import { freshBrowser } from '@igroteka/game-core/testing/browser';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { createSpeech, keepHelpThroughReload } from './speech.ts';

let speech;
let onAccepted;
const said = () => speech.line.value?.text();

beforeEach(() => {
  vi.useFakeTimers();
  speech = createSpeech({ onAcceptedEvent(listener) { onAccepted = listener; } });
});
afterEach(() => { vi.useRealTimers(); });

it('says the parts of an answer in turn, and is then silent', () => {
  const shown = [];
  speech.answer(() => ['one', 'two'], { onPart: (index) => shown.push([index, said()]) });
  expect(speech.talking.value).toBe(true);
  vi.runAllTimers();
  expect([shown, speech.talking.value]).toEqual([[[0, 'one'], [1, 'two']], false]);
});

it('drops the rest of a light answer for a remark, but not for a minor one', () => {
  const onRead = vi.fn();
  speech.answer(() => ['one', 'two'], { onRead });
  speech.sayIfSilent(() => 'minor');
  expect(said()).toBe('one');
  speech.say(() => 'remark');
  expect(said()).toBe('remark');
  vi.advanceTimersToNextTimer();
  expect([said(), onRead.mock.calls]).toEqual([undefined, []]);
});

it('lets a serious line stay its time, and no longer', () => {
  speech.answer(() => ['comfort'], { tone: 'serious', stayMs: 9000 });
  speech.say(() => 'remark');
  vi.advanceTimersByTime(8999);
  expect([said(), speech.serious.value]).toEqual(['comfort', true]);
  vi.advanceTimersByTime(1);
  expect([said(), speech.serious.value]).toEqual([undefined, false]);
});

it('keeps help through time, remarks, a hush and events that are no change of subject', () => {
  speech.answer(() => ['a tale', 'its end']);
  speech.answer(() => ['help'], { tone: 'help' });
  speech.say(() => 'remark');
  speech.sayIfSilent(() => 'minor');
  speech.hush();
  ['plug', 'input', 'talk', 'phrase', 'stroke', 'lamp', 'dark'].forEach((type) => onAccepted({ type }));
  vi.runAllTimers();
  expect(said()).toBe('help');
  speech.dismiss();
  expect(said()).toBeUndefined();
});

it.each(['feed', 'piece', 'game-start', 'new-game', 'bring-back'])('ends help on %s', (type) => {
  speech.answer(() => ['help'], { tone: 'help' });
  onAccepted({ type });
  expect(said()).toBeUndefined();
});

it.each([
  ['five minutes', () => vi.advanceTimersByTime(1)],
  ['a meal', () => onAccepted({ type: 'feed' })],
  ['a change of subject', () => speech.answer(() => ['a joke'])],
])('makes no remark after help is dismissed, until %s', (_, end) => {
  speech.answer(() => ['help'], { tone: 'help' });
  speech.dismiss();
  vi.advanceTimersByTime(5 * 60_000 - 1);
  speech.say(() => 'remark');
  speech.sayIfSilent(() => 'minor');
  expect([said(), speech.talking.value, speech.serious.value]).toEqual([undefined, true, true]);
  end();
  speech.say(() => 'remark');
  expect(said()).toBe('remark');
});

it('shows help again after a reload, and then stays subdued through one', () => {
  freshBrowser();
  const reload = () => {
    speech = createSpeech({ onAcceptedEvent() {} });
    keepHelpThroughReload(speech, 'help');
    speech.say(() => 'greeting');
    return said();
  };
  reload();
  speech.answer(() => ['call 112'], { tone: 'help' });
  expect([reload(), speech.showsHelp.value]).toEqual(['call 112', true]);
  speech.dismiss();
  expect(reload()).toBeUndefined();
  vi.advanceTimersByTime(5 * 60_000);
  expect(reload()).toBe('greeting');
});
