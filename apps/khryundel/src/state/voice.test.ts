import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { rhythmOf } from '../rules/rhythm.ts';
import { createSpeech } from './speech.ts';
import { createVoice } from './voice.ts';

const LOCAL = { lang: 'ru_RU', localService: true };
const UNFIT = [{ lang: 'ru-RU', localService: false }, { lang: 'en-US', localService: true }];
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => { vi.useFakeTimers(); });
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function pigWith(voices) {
  const [spoken, grunts, mouth] = [[], [], []];
  const cancel = vi.fn();
  vi.stubGlobal('SpeechSynthesisUtterance', function Utterance(text) { this.text = text; });
  vi.stubGlobal('speechSynthesis', { getVoices: () => voices, speak: (one) => spoken.push(one), cancel });
  const speech = createSpeech({ onAcceptedEvent() {} });
  const [settings, volume, ownTalk] = [signal({ echo: true }), signal(0.4), signal(false)];
  const choices = { get value() { return settings.value; } };
  const voice = createVoice({ speech, choices, ownTalk }, {
    lang: signal('ru-RU'), volume, onMouth: (state) => mouth.push(state), onGrunt: (pitch) => grunts.push(pitch),
  });
  speech.voice.value = voice;
  return {
    speech, voice, spoken, grunts, mouth, cancel, settings, volume, ownTalk,
  };
}

it('says a line in the local voice at the game\'s volume, and moves his mouth until it ends', async () => {
  const pig = pigWith([...UNFIT, LOCAL]);
  pig.speech.say(() => 'Привет!');
  await wait(1500);
  expect(pig.spoken).toMatchObject([{ text: 'Привет!', voice: LOCAL, volume: 0.4 }]);
  expect(pig.mouth.filter((state) => state === 'open').length).toBeGreaterThan(2);
  pig.spoken[0].onend();
  expect([pig.mouth.at(-1), pig.grunts, pig.voice.speaking.value]).toEqual(['free', [], false]);
});

it('with no local voice of the language, grunts once a syllable, and higher at a question', async () => {
  const pig = pigWith(UNFIT);
  pig.speech.say(() => 'Привет. Как дела?');
  await wait(3000);
  expect([pig.spoken, pig.grunts.length]).toEqual([[], 5]);
  expect([Math.min(...pig.grunts), Math.max(...pig.grunts)])
    .toEqual([pig.grunts[1], pig.grunts[4]]);
});

it.each([['Хрю!', 1], ['Oink, I am a pig', 5], ['Звони 112', 5], ['…', 0]])('«%s» has %i beats', (line, beats) => {
  expect(rhythmOf(line)).toHaveLength(beats);
});

it.each([[[LOCAL]], [[]]])('is silent over an open microphone, when switched off, and at volume 0', async (voices) => {
  const pig = pigWith(voices);
  for (const [open, echo, volume] of [[true, true, 1], [false, false, 1], [false, true, 0]]) {
    pig.speech.hush();
    pig.voice.microphoneOpen.value = open;
    [pig.settings.value, pig.volume.value] = [{ echo }, volume];
    pig.speech.say(() => 'Привет!');
    await wait(2000);
  }
  expect([pig.spoken, pig.grunts]).toEqual([[], []]);
});

it('stops in mid-line when the sound goes off', async () => {
  const pig = pigWith([LOCAL]);
  pig.speech.say(() => 'Привет!');
  await wait();
  pig.volume.value = 0;
  await wait();
  expect([pig.cancel.mock.calls.length, pig.voice.speaking.value]).toEqual([1, false]);
});

it('says help in a plain voice at once, and never grunts it', async () => {
  const pig = pigWith([LOCAL]);
  pig.voice.repeat('ля-ля');
  await wait();
  pig.speech.answer(() => ['Звони 112'], { tone: 'help' });
  await wait();
  expect(pig.spoken.at(-1)).toMatchObject({ text: 'Звони 112', pitch: 1 });

  const voiceless = pigWith([]);
  voiceless.speech.answer(() => ['Звони 112'], { tone: 'help' });
  await wait(5000);
  expect(voiceless.grunts).toEqual([]);
});

it('does not say help again when the tab comes back, unless he is asked to', async () => {
  const pig = pigWith([LOCAL]);
  pig.speech.answer(() => ['Звони 112'], { tone: 'help' });
  await wait();
  pig.volume.value = 0;
  pig.volume.value = 1;
  await wait();
  expect(pig.spoken).toHaveLength(1);
  pig.voice.sayLine();
  await wait();
  expect(pig.spoken).toMatchObject([{ pitch: 1 }, { text: 'Звони 112', pitch: 1 }]);
});

it('gives a slow voice the time to say a telephone number', async () => {
  const pig = pigWith([LOCAL]);
  pig.speech.answer(() => ['8-800-2000-122'], { tone: 'help' });
  await wait(8000);
  expect(pig.cancel).not.toHaveBeenCalled();
});

it('keeps a line until all is read out, even if the engine never reports an end', async () => {
  const pig = pigWith([LOCAL]);
  const read = [];
  pig.voice.reading.subscribe((text) => text && read.push([text, pig.speech.line.peek()?.text()]));
  pig.speech.answer(() => ['Кто это?']);
  pig.voice.readOut(['Ёж', 'Уж']);
  await wait(20_000);
  expect(read).toEqual([['Ёж', 'Кто это?'], ['Уж', 'Кто это?']]);
  expect([pig.voice.speaking.value, pig.speech.line.value]).toEqual([false, undefined]);
});
