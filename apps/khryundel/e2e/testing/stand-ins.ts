// Scripts that replace a browser API before the page loads.

/** Every test has this one: the real recogniser would send audio to the browser's vendor. */
export const SPEECH = `{
  const speech = { starts: 0, live: undefined, lookups: 0, prompts: false, onDevice: false };
  class Recognition {
    static available = async () => {
      speech.lookups += 1;
      return speech.onDevice ? 'available' : 'unavailable';
    };
    start() {
      speech.starts += 1;
      speech.live = this;
      if (!speech.prompts) queueMicrotask(() => this.onstart());
    }
    abort() {
      if (speech.live === this) speech.fail('aborted');
    }
  }
  speech.end = () => {
    const { live } = speech;
    speech.live = undefined;
    live?.onend();
  };
  speech.fail = (error) => {
    const { live } = speech;
    speech.live = undefined;
    live.onerror({ error });
    live.onend();
  };
  speech.hear = (transcript, isFinal = true) => {
    speech.live.onresult({ resultIndex: 0, results: [Object.assign([{ transcript }], { isFinal })] });
    if (isFinal) speech.end();
  };
  Object.assign(window, { speech, SpeechRecognition: Recognition, webkitSpeechRecognition: Recognition });
  Object.defineProperty(window, 'speechSynthesis', { configurable: true, value: {
    voices: [], spoken: [], cancel() {},
    getVoices() { return this.voices; },
    speak(utterance) { if (utterance.text) this.spoken.push(utterance); },
  } });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}`;

/** A player who said yes to the microphone on an earlier visit. */
export const MICROPHONE_ALLOWED = `if (location.pathname.includes('khryundel')) {
  localStorage['igroteka:khryundel:microphone'] ??= '{"version":1,"data":true}';
}`;

export const BATTERY = `{
  const battery = Object.assign(new EventTarget(), { charging: false, level: 0.5, chargingTime: Infinity });
  navigator.getBattery = async () => battery;
  window.setCharging = (charging) => Object.assign(battery, { charging }).dispatchEvent(new Event('chargingchange'));
}`;

const OWNERS = {
  getBattery: 'Navigator.prototype',
  locks: 'Navigator.prototype',
  permissions: 'Navigator.prototype',
  serviceWorker: 'Navigator.prototype',
  AmbientLightSensor: 'window',
  SpeechRecognition: 'window',
  webkitSpeechRecognition: 'window',
  speechSynthesis: 'window',
  Notification: 'window',
  AudioContext: 'window',
  localStorage: 'window',
  indexedDB: 'window',
};

export type Api = keyof typeof OWNERS;
export const APIS = Object.keys(OWNERS) as Api[];

export const without = (apis: Api[]): string => apis
  .map((name) => `delete navigator.${name}; delete ${OWNERS[name]}.${name};`).join('\n');

export const throwing = (apis: Api[]): string => apis.map((name) => `
  delete navigator.${name};
  Object.defineProperty(${OWNERS[name]}, '${name}', { get() { throw new DOMException('No', 'SecurityError'); } });`).join('');
