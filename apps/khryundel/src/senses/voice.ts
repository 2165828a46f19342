// The device's speech synthesiser, with which he repeats a phrase.

let primed = false;

/** WebKit stays mute until it is first asked to speak during a click, so one click unlocks it. */
export function primeVoice(): void {
  if (primed) return;
  primed = true;
  try {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { volume: 0 }));
  } catch {
    // Without a synthesiser he repeats nothing.
  }
}

const SQUEAK = { pitch: 2, rate: 1.25 };
/** Some engines never report the end, and the microphone waits for it. */
const TIMEOUT = { baseMs: 2000, perLetterMs: 100 };

/** A voice that speaks on this device: any other would send the phrase to a server. */
export function localVoice(lang: string): SpeechSynthesisVoice | undefined {
  try {
    return speechSynthesis.getVoices()
      .find((voice) => voice.localService && voice.lang.slice(0, 2) === lang.slice(0, 2));
  } catch {
    return undefined;
  }
}

/** Squeaks a phrase and then calls `done`. Returns how to cut it short, if it began. */
export function echo(
  phrase: string,
  { lang, volume }: { lang: string; volume: number },
  done: () => void,
): (() => void) | undefined {
  const voice = localVoice(lang);
  if (!voice || volume === 0) return undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const finish = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    done();
  };
  const cutShort = (): void => {
    if (timer !== undefined) speechSynthesis.cancel();
    finish();
  };
  try {
    timer = setTimeout(cutShort, TIMEOUT.baseMs + TIMEOUT.perLetterMs * phrase.length);
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(phrase), SQUEAK, {
      voice, volume, lang: voice.lang, onend: finish, onerror: finish,
    }));
    return cutShort;
  } catch {
    clearTimeout(timer);
    return undefined;
  }
}
