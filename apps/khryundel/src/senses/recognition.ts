// The browser's speech recognition, as a stream of plain events.

interface Recogniser {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  processLocally?: boolean;
  onstart: (() => void) | null;
  onend: (() => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onresult: ((event: SpeechRecognitionEvent) => void) | null;
  start: () => void;
  abort: () => void;
}

interface RecogniserClass {
  new (): Recogniser;
  available?: (options: { langs: string[]; processLocally: boolean }) => Promise<string>;
}

declare const window: Partial<Record<'SpeechRecognition' | 'webkitSpeechRecognition', RecogniserClass>>;

/** An app may replace its web view's whole user agent, so the platform is read too. */
declare const navigator: Navigator & { userAgentData?: { platform: string } };

export type SpeechFailure = 'missing' | 'refused' | 'no-microphone' | 'offline' | 'broken';

export type SpeechStatus = 'device' | 'vendor' | SpeechFailure;

export type SpeechEvent =
  /** Nothing was started: the audio could leave the device, and the player has not agreed. */
  | { type: 'needs-consent' }
  /** The browser may now be asking for the microphone. */
  | { type: 'asking' }
  | { type: 'open' }
  /** The words so far, and then the finished phrase. */
  | { type: 'words' | 'phrase'; text: string }
  | { type: 'failed'; cause: SpeechFailure };

const FAILURES: Partial<Record<string, SpeechFailure>> = {
  'not-allowed': 'refused', 'service-not-allowed': 'refused', 'audio-capture': 'no-microphone', network: 'offline',
};
const INSTANT_END_MS = 500;
const MOST_INSTANT_ENDS = 5;
const LOOKUP_TIMEOUT_MS = 1000;
/** WebKit reports silence as `aborted`. */
const SILENCES = ['no-speech', 'aborted'];
/**
 * In Android's WebView and in Electron, asking about recognition on the device ends the page.
 * Telegram hides the WebView's `wv` mark, and no Android browser has the feature anyway.
 */
const MUST_NOT_ASK = /Android|; wv\)|Electron\//;

function recogniserClass(): RecogniserClass | undefined {
  try {
    return window.SpeechRecognition ?? window.webkitSpeechRecognition;
  } catch {
    return undefined;
  }
}

/** Where speech in this language would be recognised. */
async function whereRecognised(lang: string): Promise<'device' | 'vendor' | 'missing'> {
  const Recognition = recogniserClass();
  if (!Recognition) return 'missing';
  try {
    if (MUST_NOT_ASK.test(`${navigator.userAgent} ${navigator.userAgentData?.platform}`)) return 'vendor';
    const answer = await Promise.race([
      Recognition.available?.({ langs: [lang], processLocally: true }),
      new Promise((resolve) => { setTimeout(resolve, LOOKUP_TIMEOUT_MS); }),
    ]);
    return answer === 'available' ? 'device' : 'vendor';
  } catch {
    return 'vendor';
  }
}

/** What can be learnt without starting the recogniser. */
export async function speechStatus(lang: string): Promise<SpeechStatus> {
  const place = await whereRecognised(lang);
  try {
    const { state } = await navigator.permissions.query({ name: 'microphone' });
    return state === 'denied' && place !== 'missing' ? 'refused' : place;
  } catch {
    return place;
  }
}

/** Listens until the returned function is called or a failure is reported. */
export function listen(
  { lang, vendorAllowed }: { lang: string; vendorAllowed: boolean },
  emit: (event: SpeechEvent) => void,
): () => void {
  let recogniser: Recogniser | undefined;
  let over = false;
  let instantEnds = 0;

  const stop = (): void => {
    if (over) return;
    over = true;
    try {
      recogniser?.abort();
    } catch {
      // One that cannot be aborted never started.
    }
  };
  const tell = (event: SpeechEvent): void => {
    if (over) return;
    if (event.type === 'failed') stop();
    emit(event);
  };

  function start(Recognition: RecogniserClass, onDevice: boolean): void {
    if (over) return;
    const startedAt = performance.now();
    try {
      recogniser = new Recognition();
      // One phrase a run: in continuous mode, Android repeats earlier words in every result.
      Object.assign(recogniser, { lang, continuous: false, interimResults: true });
      if (onDevice) recogniser.processLocally = true;
      recogniser.onstart = () => tell({ type: 'open' });
      recogniser.onresult = ({ resultIndex, results }) => {
        instantEnds = 0;
        const fresh = Array.from(results).slice(resultIndex);
        const text = fresh.map((result) => result[0].transcript).join(' ');
        tell({ type: fresh.every((result) => result.isFinal) ? 'phrase' : 'words', text });
      };
      recogniser.onerror = ({ error }) => {
        if (!SILENCES.includes(error)) tell({ type: 'failed', cause: FAILURES[error] ?? 'broken' });
      };
      // Browsers end a run after a few seconds of silence.
      recogniser.onend = () => {
        instantEnds = performance.now() - startedAt < INSTANT_END_MS ? instantEnds + 1 : 0;
        if (instantEnds > MOST_INSTANT_ENDS) tell({ type: 'failed', cause: 'broken' });
        else start(Recognition, onDevice);
      };
      recogniser.start();
    } catch {
      tell({ type: 'failed', cause: 'broken' });
    }
  }

  void whereRecognised(lang).then((place) => {
    const Recognition = recogniserClass();
    if (!Recognition) {
      tell({ type: 'failed', cause: 'missing' });
      return;
    }
    if (place !== 'device' && !vendorAllowed) {
      tell({ type: 'needs-consent' });
      return;
    }
    tell({ type: 'asking' });
    start(Recognition, place === 'device');
  });
  return stop;
}
