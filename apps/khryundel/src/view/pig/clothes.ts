// The drawing is a bare pig with empty sockets. Whatever is put in a socket moves with that part.

import { fill, line, part } from './shapes.ts';

const WORN_SOCKETS = ['back', 'tail', 'leg', 'foot', 'sole', 'trunk', 'neck', 'face', 'hat'] as const;
export type Socket = (typeof WORN_SOCKETS)[number] | 'meal' | 'toy';

/** Shapes in the drawing's units, by socket. A limb's are drawn for the left one. */
export type Attachments = Partial<Record<Socket, string>>;

export const socket = (name: Socket): string => `<g data-socket="${name}"></g>`;

const DENIM = '#5f8fd6';
const STITCH = '#a9c6f2';
const BRASS = '#ffc53d';

const SCARF: Attachments = {
  neck: fill('M128 238H272L274 254C256 274 224 290 204 299Q200 301 196 299C176 290 144 274 126 254Z', '#1f9a92')
    + fill('M128 238H272L274 254C232 274 168 274 126 254Z', '#14776f')
    + line('M178 277h0M200 288h0M222 277h0M200 275h0', '#fff6e6', 6.5),
};

/** The skeleton shows the shorts, and then the bib, as he grows into them. */
const DUNGAREES: Attachments = {
  leg: part('shorts', fill('M122 326L199 336L194 361H134Z', '#4f7cc4'))
    + part('bib', line('M137 362H191', STITCH, 8)),
  trunk: part(
    'shorts',
    fill('M110 308Q200 344 290 308C288 344 250 358 200 358S112 344 110 308Z', DENIM),
    line('M152 324L142 250M248 324L258 250', DENIM, 10),
    line('M152 331h0M248 331h0', BRASS, 9),
  ) + part(
    'bib',
    fill('M132 338Q150 316 150 290H250Q250 316 268 338Z', DENIM),
    line('M180 308h40v8a20 16 0 0 1-40 0Z', STITCH, 3),
    line('M156 297h0M244 297h0', BRASS, 9),
  ),
};

/** His own clothes with these over them. It names every worn socket, so it also undresses. */
export const outfitWith = (extras: readonly Attachments[]): Attachments => Object.fromEntries(
  WORN_SOCKETS.map((name) => [name, [DUNGAREES, SCARF, ...extras].map((worn) => worn[name] ?? '').join('')]),
);
