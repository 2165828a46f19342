import { computed, signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { apply, eventOf } from '../rules/events.ts';
import { NO_KEEPSAKES } from '../rules/keepsakes.ts';
import { HOUR, newPet, POINT } from '../rules/pet.ts';
import { reactionBetween } from '../rules/reactions.ts';
import words from '../text/ru/talk.ts';
import { createHearing } from './hearing.ts';
import { createSpeech } from './speech.ts';
import { createTalk } from './talk.ts';
import { createVoice } from './voice.ts';

const VOICING = { lang: signal('ru-RU'), volume: signal(1) };
const settle = () => vi.advanceTimersByTimeAsync(0);
let browser;
const repeated = () => browser.spoken.filter(({ pitch }) => pitch === 2);

beforeEach(() => {
  vi.useFakeTimers();
  browser = {
    starts: 0, live: undefined, onDevice: false, spoken: [],
  };
  class Recognition {
    static available = async () => (browser.onDevice ? 'available' : 'unavailable');

    start() {
      browser.starts += 1;
      browser.live = this;
    }

    abort() {
      if (browser.live === this) browser.live = undefined;
    }
  }
  vi.stubGlobal('window', { SpeechRecognition: Recognition });
  vi.stubGlobal('navigator', { userAgent: 'Chrome/140' });
  vi.stubGlobal('SpeechSynthesisUtterance', function Utterance(text) { this.text = text; });
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => [{ lang: 'ru-RU', localService: true }],
    speak: (utterance) => browser.spoken.push(utterance),
    cancel() {},
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The real rules, which take each event a moment later, as they do behind the lock. */
function openGame(allowed, mood = 50) {
  const born = newPet('normal', 0, true);
  const pet = signal({ ...born, stats: { ...born.stats, mood: mood * POINT } });
  const listeners = [];
  const onAcceptedEvent = (listener) => listeners.push(listener);
  const speech = createSpeech({ onAcceptedEvent });
  const act = (event) => queueMicrotask(() => {
    const before = pet.peek();
    pet.value = apply(before, eventOf(event));
    const moment = reactionBetween(before, pet.peek());
    if (moment) speech.say(() => moment);
    listeners.forEach((listener) => listener(eventOf(event), pet.peek()));
  });
  const game = {
    pet,
    speech,
    act,
    onAcceptedEvent,
    sense: act,
    awaitPlayer() {},
    ownTalk: computed(() => pet.value.activity === 'listening'),
    choices: signal({ echo: true }),
    keepsakes: { kept: signal(NO_KEEPSAKES) },
    memories: { read() {} },
    speechFailure: signal(),
    microphoneConsent: { allowed: signal(allowed) },
  };
  speech.voice.value = createVoice(game, { ...VOICING, onMouth() {}, onGrunt() {} });
  return game;
}

describe('hearing', () => {
  async function listening(allowed) {
    const game = openGame(allowed);
    const wanted = signal(true);
    const hearing = createHearing(game, VOICING, wanted);
    await settle();
    return { hearing, wanted, consent: game.microphoneConsent.allowed };
  }

  it.each([
    [undefined, false, 'needs-consent', 0],
    [undefined, true, 'asking', 1],
    [true, false, 'asking', 1],
    [false, false, 'off', 0],
    [false, true, 'off', 0],
  ])('with the answer %s and recognition on the device %s, is %s', async (allowed, onDevice, state, starts) => {
    browser.onDevice = onDevice;
    const { hearing } = await listening(allowed);
    expect([hearing.microphone.value, browser.starts]).toEqual([state, starts]);
  });

  it('forgets a phrase that got help, once the child turns to something else', () => {
    const game = openGame(false);
    const hearing = createHearing(game, VOICING, signal(true));
    hearing.hear('меня бьёт папа', false);
    game.speech.answer(() => ['help'], { tone: 'help' });
    game.speech.moveOn();
    expect(hearing.heard.value).toBeUndefined();
  });

  it('opens on a yes, and closes at once when that is taken back', async () => {
    const { hearing, consent } = await listening(undefined);
    consent.value = true;
    await settle();
    browser.live.onstart();
    expect(hearing.microphone.value).toBe('open');
    consent.value = false;
    expect([hearing.microphone.value, browser.live]).toEqual(['off', undefined]);
  });

  it('keeps its question up while he repeats a phrase, and a yes waits for the repeat', async () => {
    const { hearing, consent } = await listening(undefined);
    expect(hearing.hear('хрю', true)).toBe(true);
    await settle();
    expect(hearing.microphone.value).toBe('needs-consent');
    consent.value = true;
    await settle();
    expect(browser.starts).toBe(0);
    browser.spoken[0].onend();
    await settle();
    expect(browser.starts).toBe(1);
  });

  it('names a failure, and tries again only in the next talk', async () => {
    const { hearing, wanted } = await listening(true);
    browser.live.onerror({ error: 'network' });
    await settle();
    expect([hearing.microphone.value, browser.starts]).toEqual(['offline', 1]);
    wanted.value = false;
    wanted.value = true;
    await settle();
    expect(browser.starts).toBe(2);
  });
});

describe('a talk', () => {
  const GRAVE = 'меня бьёт папа';

  async function talking(mood?: number) {
    const game = openGame(true, mood);
    const talk = createTalk(game, {
      ...VOICING,
      script: signal(words.script),
      worded: (reply) => [reply.topic],
      onAnswer() {},
    });
    game.act('talk');
    await settle();
    async function say(phrase) {
      talk.say(phrase);
      await settle();
      return game.speech.line.value;
    }
    return { game, talk, say };
  }

  it('has the last word over full mood, stays open for 30 s, and resumes without the microphone', async () => {
    const { game, talk, say } = await talking(100);
    expect((await say('станцуй')).text()).toBe('dance');
    expect([game.pet.value.activity, talk.open.value]).toEqual(['idle', true]);
    expect((await say('спой')).text()).toBe('song');
    expect([browser.starts, talk.open.value]).toEqual([1, true]);
    vi.advanceTimersByTime(30_000);
    expect(talk.open.value).toBe(false);
  });

  it('gives help before the rules can rejoice at the phrase', async () => {
    const { game, talk } = await talking(100);
    talk.say(GRAVE);
    expect(game.speech.showsHelp.value).toBe(true);
    await settle();
    expect(game.speech.showsHelp.value).toBe(true);
  });

  it.each([
    [GRAVE, 'help', 0],
    ['мне грустно', 'serious', 0],
    ['бырбыр', 'serious', 0],
    ['он опять принёс мне конфеты в подвал', expect.stringMatching(/serious|help/), 0],
    ['станцуй', 'light', 1],
  ])('answers «%s» in the tone %s, with %i repeats', async (phrase, tone, repeats) => {
    const { say } = await talking();
    expect([(await say(phrase)).tone, repeated().length]).toEqual([tone, repeats]);
  });

  it('closes the microphone before he answers aloud, and opens it when he has finished', async () => {
    const { say } = await talking();
    await vi.advanceTimersByTimeAsync(1000);
    expect([browser.spoken, browser.starts]).toEqual([[], 1]);
    const overMicrophone = [];
    speechSynthesis.speak = (utterance) => {
      overMicrophone.push(browser.live !== undefined);
      browser.spoken.push(utterance);
    };
    await say('станцуй');
    browser.spoken[0].onend();
    await settle();
    expect([overMicrophone, browser.starts]).toEqual([[false, false], 1]);
    browser.spoken[1].onend();
    await settle();
    expect(browser.starts).toBe(2);
  });

  it.each([
    [GRAVE, 'typed', 0],
    ['у папы пистолет и он кричит', 'typed', 0],
    [GRAVE, 'spoken', 2],
    ['папа ударил меня, я в крови', 'typed', 0],
    ['у нас горит дом', 'typed', 2],
  ])('after «%s», %s, says help and the next support aloud %i times', async (phrase, way, times) => {
    const { game, say } = await talking();
    await vi.advanceTimersByTimeAsync(1000);
    const results = [Object.assign([{ transcript: phrase }], { isFinal: true })];
    if (way === 'typed') await say(phrase);
    else browser.live.onresult({ resultIndex: 0, results });
    await settle();
    await say('да');
    expect([game.speech.showsHelp.value, browser.spoken.length]).toEqual([true, times]);
  });

  it('finds danger at the end of a phrase that is too long to show', async () => {
    const { game, talk } = await talking(50);
    talk.say(`${'ну вот и потом '.repeat(20)}${GRAVE}`);
    expect([game.speech.showsHelp.value, talk.heard.value.text.length]).toEqual([true, 140]);
  });

  it('keeps help through a noise, however much later it comes', async () => {
    const { game, say } = await talking();
    const help = await say(GRAVE);
    game.pet.value = { ...game.pet.peek(), age: HOUR };
    expect(await say('бырбыр')).toBe(help);
  });

  it('keeps help until the child plainly changes the subject', async () => {
    const { say } = await talking();
    await say(GRAVE);
    for (const phrase of ['да', 'бырбыр', 'мне грустно', 'у меня есть кошка']) {
      expect((await say(phrase)).tone).toBe('help');
    }
    expect(repeated()).toEqual([]);
    expect((await say('загадай загадку')).text()).toBe('riddle');
  });
});
