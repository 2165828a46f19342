let primed = false;

/** WebKit is mute until it is first asked to speak in a click, and a heard phrase is no click. */
export function primeVoice(): void {
  if (primed) return;
  primed = true;
  try {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { volume: 0 }));
  } catch {
    // Without a synthesiser he repeats nothing.
  }
}
