// The rhythm of a line, for his mouth and his grunts: a beat for each syllable, with pauses between
// words and at stops.

export interface Syllable {
  /** From its start to the start of the next. */
  ms: number;
  /** 1 is his usual pitch. A question ends higher, and any other sentence lower. */
  pitch: number;
}

const MS = {
  syllable: 150, space: 40, comma: 160, stop: 320,
};
const PITCHES = [1, 1.12, 0.94, 1.06];
/** A Russian vowel, a run of English ones or a digit, and all up to the next. */
const SYLLABLE = /(?:[аеёиоуыэюя\d]|[aeiouy]+)[^аеёиоуыэюяaeiouy\d]*/giu;

export function rhythmOf(line: string): Syllable[] {
  return (line.match(SYLLABLE) ?? []).map((letters, index) => {
    if (/[.!?…]/.test(letters)) return { ms: MS.syllable + MS.stop, pitch: letters.includes('?') ? 1.35 : 0.86 };
    const space = /\s/.test(letters) ? MS.space : 0;
    const pause = /[,:;—]/.test(letters) ? MS.comma : space;
    return { ms: MS.syllable + pause, pitch: PITCHES[index % PITCHES.length] };
  });
}
