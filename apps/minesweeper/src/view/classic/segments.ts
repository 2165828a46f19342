// A number as a display of seven-segment digits. The text itself is there too, for screen readers.
import { html } from 'lit-html';

/** A digit's width with its spacing, in the units of the drawing. It is 24 high. */
const PITCH = 14;
const ACROSS = 'l1.5-1.5h6l1.5 1.5-1.5 1.5h-6z';
const DOWN = 'l1.5 1.5v6.5l-1.5 1.5-1.5-1.5v-6.5z';

/** By their usual letters: clockwise from the top, and then the middle. */
const SEGMENTS: Record<string, [x: number, y: number, outline: string]> = {
  a: [2.5, 1.5, ACROSS],
  b: [12, 2, DOWN],
  c: [12, 12.5, DOWN],
  d: [2.5, 22.5, ACROSS],
  e: [2, 12.5, DOWN],
  f: [2, 2, DOWN],
  g: [2.5, 12, ACROSS],
};
const DIGITS = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg'];
const POINT_PITCH = 4;
const FEWEST_DIGITS = 3;

/** Zeros fill the display, after a minus if there is one. An empty text lights nothing. */
function signsOf(text: string): string {
  if (!text) return ' '.repeat(FEWEST_DIGITS);
  return text.startsWith('-') ? `-${text.slice(1).padStart(FEWEST_DIGITS - 1, '0')}` : text.padStart(FEWEST_DIGITS, '0');
}

export function segments(text: string): unknown {
  const paths = { lit: '', unlit: '' };
  let left = 0;
  for (const sign of signsOf(text)) {
    if (/[\d -]/.test(sign)) {
      const lit = { '-': 'g', ' ': '' }[sign] ?? DIGITS[Number(sign)];
      for (const [name, [x, y, outline]] of Object.entries(SEGMENTS)) {
        paths[lit.includes(name) ? 'lit' : 'unlit'] += `M${left + x} ${y}${outline}`;
      }
      left += PITCH;
    } else {
      paths.lit += `M${left + 0.5} 21h3v3h-3z`;
      left += POINT_PITCH;
    }
  }
  return html`<i class="unseen">${text}</i><svg viewBox="0 0 ${left} 24" aria-hidden="true"><path class="unlit" d=${paths.unlit}></path><path d=${paths.lit}></path></svg>`;
}
