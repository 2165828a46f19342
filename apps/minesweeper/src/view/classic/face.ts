// The face between the counters. It holds its breath while a cell is pressed, and shows the ending.
import { html, svg } from 'lit-html';

const EYES = svg`<path class="ink" d="M10.2 12.5a1.6 2.3 0 1 0 3.2 0 1.6 2.3 0 1 0-3.2 0m8.4 0a1.6 2.3 0 1 0 3.2 0 1.6 2.3 0 1 0-3.2 0"/>`;

const MOODS = {
  calm: svg`${EYES}<path d="M10 19.5q6 6.5 12 0"/>`,
  tense: svg`${EYES}<path d="m9 8.5 3.5-1.5M23 8.5 19.5 7"/><ellipse class="ink" cx="16" cy="22" rx="2.6" ry="3.2"/>`,
  won: svg`<path class="ink" d="M6.5 11h8.2v3q0 3.5-4 3.5T6.5 14zm10.8 0h8.2v3q0 3.5-4.2 3.5t-4-3.5z"/><path d="M3.5 11.5h25M11 21.5q6 4.5 11-1.5"/>`,
  lost: svg`<path d="m9.5 10.5 4 4m0-4-4 4m9-4 4 4m0-4-4 4M10.5 23.5q5.5-5.5 11 0"/>`,
};

export type FaceMood = keyof typeof MOODS;

export const face = (mood: FaceMood): unknown => html`
  <svg viewBox="0 0 32 32" aria-hidden="true"><circle cx="16" cy="16" r="14"/>${MOODS[mood]}</svg>`;
