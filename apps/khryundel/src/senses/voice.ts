// The device's speech synthesiser. Only a voice that is installed on the device is ever used: any
// other would send the words to a server.

/** Some engines never report the end, and the microphone waits for it. A digit is a whole word. */
const TIMEOUT = { baseMs: 2000, perLetterMs: 100, perDigitMs: 700 };

export function localVoice(lang: string): SpeechSynthesisVoice | undefined {
  try {
    return speechSynthesis.getVoices()
      .find((voice) => voice.localService && voice.lang.slice(0, 2) === lang.slice(0, 2));
  } catch {
    return undefined;
  }
}

type Manner = Pick<SpeechSynthesisUtterance, 'pitch' | 'rate' | 'volume'>;

/** WebKit stays mute until it is first asked to speak during a click. Tells whether it was. */
export function primeVoice(lang: string): boolean {
  const voice = localVoice(lang);
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice, volume: 0 }));
  return voice !== undefined;
}

/** Speaks, and then calls `done`. Returns a function that cuts it short, with no `done`. */
export function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  manner: Manner,
  done: () => void,
): () => void {
  let isOver = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function stop(): void {
    const wasOver = isOver;
    isOver = true;
    clearTimeout(timer);
    if (!wasOver) speechSynthesis.cancel();
  }
  function finish(): void {
    if (isOver) return;
    isOver = true;
    clearTimeout(timer);
    done();
  }
  const digits = text.replace(/\D/g, '').length;
  const longestMs = TIMEOUT.perLetterMs * text.length + TIMEOUT.perDigitMs * digits;
  timer = setTimeout(() => {
    stop();
    done();
  }, TIMEOUT.baseMs + longestMs / manner.rate);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner, {
    voice, lang: voice.lang, onend: finish, onerror: finish,
  }));
  return stop;
}
