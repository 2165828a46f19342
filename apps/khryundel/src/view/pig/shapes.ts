// Small shapes that the pig and his room both use, each drawn around (0, 0).

export const HEART = 'M0 14C-22 0-18-16-8-16Q-2-16 0-10Q2-16 8-16C18-16 22 0 0 14Z';
export const STAR = 'M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12Z';

export const fill = (path: string, colour: string): string => `<path d="${path}" fill="${colour}"/>`;

export const line = (path: string, colour: string, width: number): string => `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, colour: string): string => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}"/>`;

export const dot = (x: number, y: number, r: number, colour: string) => oval(x, y, r, r, colour);

export const at = (x: number, y: number, scale: number, shapes: string, angle = 0): string => `<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})">${shapes}</g>`;

/** A group that script moves or shows. Groups of one name move as one. */
export const part = (name: string, ...shapes: string[]): string => `<g data-part="${name}">${shapes.join('')}</g>`;

/** A drawing of its own, for shapes that lie within 50 units of (0, 0). */
export const picture = (shapes: string): string => `<svg viewBox="-56 -56 112 112" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`;

export const APPLE_STALK = line('M-1-19Q-2-28-6-33', '#6b3f2a', 4)
  + fill('M-5-27Q-14-42-28-35Q-20-22-5-27Z', '#58a84e');

export const apple = (colour = '#e5483f'): string => [
  fill('M0-20C-16-30-32-18-31 2C-30 20-16 32 0 27C16 32 30 20 31 2C32-18 16-30 0-20Z', colour),
  line('M-21 0Q-21-10-14-13', '#fff8', 4),
  APPLE_STALK,
].join('');
