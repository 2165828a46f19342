// Stand-ins for what a desktop Chromium does differently from phones. Each runs in the page.

/** Audio as on iOS: at 48 kHz, and suspended until it is resumed inside a gesture's handler. */
export function iosAudio() {
  const inGesture = () => Reflect.get(window, 'event')?.isTrusted
    && ['pointerup', 'touchend', 'click', 'keydown'].includes(Reflect.get(window, 'event').type);
  window.audioContexts = [];
  window.AudioContext = class extends AudioContext {
    isUnlocked = inGesture();

    constructor() {
      super({ sampleRate: 48_000 });
      window.audioContexts.push(this);
    }

    get state() {
      return this.isUnlocked || super.state === 'closed' ? super.state : 'suspended';
    }

    resume() {
      this.isUnlocked ||= inGesture();
      return this.isUnlocked ? super.resume() : new Promise(() => {});
    }
  };
}

/** A phone's share sheet: it needs a fresh gesture, opens once at a time, and may be dismissed. */
export function shareSheet() {
  const refusal = (name) => Promise.reject(new DOMException('', name));
  let dismiss;
  window.sheet = { shared: [], isAllowed: true, dismiss: () => dismiss() };
  navigator.share = (data) => {
    if (!window.sheet.isAllowed || Reflect.get(window, 'event')?.type !== 'click') return refusal('NotAllowedError');
    if (dismiss) return refusal('InvalidStateError');
    window.sheet.shared.push(data);
    return new Promise((resolve) => {
      dismiss = () => {
        dismiss = undefined;
        resolve(refusal('AbortError'));
      };
    });
  };
}
