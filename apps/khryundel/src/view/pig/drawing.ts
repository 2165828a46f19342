// Khryundel in a 400 x 400 box, hooves at (200, 382). L and R are the viewer's left and right.

import { socket } from './clothes.ts';
import * as props from './props.ts';
import {
  at, dot, fill, line, oval, part,
} from './shapes.ts';

const SKIN = '#ffb9b4';
const SHADE = '#f59b9e';
const LIGHT = '#ffd8cd';
const ROSE = '#e87789';
const HOOF = '#8c4659';
const INK = '#43222f';
const MOUTH = '#7c2742';
const WATER = '#a9dcf7';

type Side = 'L' | 'R';

/** The right one is the left one's mirror image, so one angle means the same on both sides. */
const pair = (draw: (side: Side) => string): string => `${draw('L')}<g transform="matrix(-1 0 0 1 400 0)">${draw('R')}</g>`;

const leg = (side: Side) => part(
  `leg${side}`,
  fill('M128 316L194 330Q194 352 187 372H141Q130 350 128 316Z', SHADE),
  socket('leg'),
  fill('M140 368Q164 361 188 368C190 384 172 387 164 382C156 387 138 384 140 368Z', HOOF),
  line('M164 381v-7', INK, 2.5),
  socket('foot'),
);

const sole = (side: Side) => part(
  `sole${side}`,
  fill('M112 332C136 326 160 338 162 356C162 376 136 383 112 383Z', SHADE),
  oval(112, 357, 25, 26, SHADE),
  oval(110, 357, 22, 23, SKIN),
  fill('M106 341C94 342 92 358 97 367C100 373 109 373 109 366ZM111 340C122 338 128 352 125 363C123 371 114 373 113 365Z', HOOF),
  socket('sole'),
);

// An arm is in two layers: the shoulder goes under the scarf, the forearm over the face.
const shoulder = (side: Side) => part(
  `arm${side}`,
  fill('M124 249C104 258 89 280 85 300L119 310C126 298 136 290 144 280C156 262 144 240 124 249Z', SKIN),
);

const forearm = (side: Side) => part(
  `arm${side}`,
  fill('M102 268Q89 283 85 300L119 310Q126 298 136 288Z', SKIN),
  line('M118 309Q125 297 135 287', SHADE, 4),
  part(`crease${side}`, line('M103 267Q89 282 86 300', SHADE, 4)),
  fill('M85 299Q105 296 120 309C116 320 106 329 98 322C88 325 82 311 85 299Z', HOOF),
  line('M98 321l3-8', INK, 2.5),
);

const BODY = part(
  'body',
  fill('M200 214C258 214 290 262 290 300C290 338 254 355 200 355C146 355 110 338 110 300C110 262 142 214 200 214Z', SKIN),
  fill('M290 300C290 338 254 356 200 356C154 356 120 343 112 316C128 340 162 348 200 348C248 348 284 332 290 300Z', SHADE),
  oval(200, 306, 54, 36, LIGHT),
  line('M195 322q5 4 10 0', SHADE, 3.5),
  socket('trunk'),
  part('gulp', line('M184 300q16 14 32 0', SHADE, 4)),
);

const PRICKED_EAR = fill('M100 128C74 108 62 74 68 44Q70 33 82 34C116 36 146 52 162 80C172 120 130 150 100 128Z', SKIN)
  + fill('M104 110C88 95 82 74 84 55Q85 50 90 51C112 54 130 64 141 80Z', ROSE);

const FOLDED_EAR = fill('M100 128C82 110 74 84 80 56C106 36 146 50 162 80C172 120 130 150 100 128Z', SKIN)
  + fill('M104 110C92 98 88 82 90 66C108 56 130 64 141 80Z', ROSE)
  + part('earTip', fill('M124 50C100 36 68 42 54 66C46 80 45 98 49 111Q52 119 60 115C84 104 94 66 124 50Z', SHADE));

const hangingEar = (side: Side) => part(
  `hangingEar${side}`,
  fill('M138 78C100 62 62 84 54 122C50 140 52 158 58 168Q63 175 71 169C98 150 104 104 138 78Z', SHADE),
  fill('M138 78C104 104 98 150 71 169C104 160 114 112 138 78Z', ROSE),
);

// The eyes are not mirrored: the light falls on both from one side.
const eye = (side: Side, x: number) => at(x, 160, 1, [
  part('eye', `<g clip-path="url(#pig-eye)">${[
    oval(0, 0, 23, 26, '#fff'),
    part(
      `pupil${side}`,
      oval(0, 1, 19.5, 22.5, INK),
      fill('M-12 10Q0 18 12 10Q0 27-12 10Z', HOOF),
      dot(-6, -8, 7, '#fff'),
      dot(8, 5, 3, '#fff'),
    ),
    part('welling', fill('M-24 14Q0 22 24 14V30H-24Z', WATER)),
    part(`lid${side}`, fill('M-34-90H34V-34Q0-26-34-34Z', '#fbaaa9'), line('M-34-34Q0-26 34-34', INK, 4)),
  ].join('')}</g>`),
  `<path data-part="lashes" fill="none" stroke="${INK}" stroke-width="6.5"/>`,
].join(''));

const FACE = part(
  'face',
  pair(() => part('cheek', oval(111, 203, 20, 13, '#ff959c'))),
  eye('L', 143),
  eye('R', 257),
  pair((side) => part(`brow${side}`, line('M128 122Q139 113 153 117', '#c25b70', 6))),
  part('eyewear', socket('face')),
  props.SUNGLASSES,
  `<path data-part="mouth" fill="${MOUTH}" stroke="${MOUTH}" stroke-width="5"/>`,
  part('tongue', fill('M-13-5Q0-17 13-5Q0 5-13-5Z', '#ff7f8f')),
  part('drool', fill('M211 238C206 248 206 256 212 256C219 256 218 248 215 238Z', WATER)),
  part('tear', fill('M126 184C116 200 116 210 126 210S136 200 126 184Z', '#7cc6f0')),
  part(
    'snout',
    fill('M200 164C226 164 241 177 241 193C241 209 222 216 200 216S159 209 159 193C159 177 174 164 200 164Z', ROSE),
    fill('M200 160C226 160 241 173 241 188C241 203 222 210 200 210S159 203 159 188C159 173 174 160 200 160Z', '#fa8d9b'),
    line('M180 171Q189 166 200 166', LIGHT, 4),
    pair(() => part('nostril', oval(186, 188, 6, 9.5, '#a53c5b'))),
  ),
);

const HEAD = part(
  'head',
  pair((side) => part(`ear${side}`, side === 'L' ? PRICKED_EAR : FOLDED_EAR)),
  part('tuft', fill('M184 74C178 60 180 52 186 48C190 52 194 56 196 61C196 48 204 39 216 38C213 46 212 54 213 60C218 55 225 54 230 56C226 60 222 66 220 74Z', SKIN)),
  fill('M200 66C276 66 326 120 326 186C326 238 268 260 200 260S74 238 74 186C74 120 124 66 200 66Z', SKIN),
  fill('M326 186C326 238 268 260 200 260C140 260 88 243 76 203C98 238 148 251 200 251C262 251 316 230 326 186Z', SHADE),
  pair((side) => part(`jowl${side}`, oval(104, 206, 40, 38, SKIN))),
  line('M138 94Q150 85 166 82', LIGHT, 8),
  dot(293, 134, 7, SHADE),
  dot(283, 116, 4.5, SHADE),
  dot(304, 152, 3.5, SHADE),
  FACE,
  pair(hangingEar),
  part('headwear', socket('hat')),
  props.NIGHTCAP,
  props.SUN_HAT,
  props.HALO,
  props.BUTTERFLY,
);

const PIG = part(
  'pig',
  pair(() => props.WING),
  part('backwear', socket('back')),
  part('tail', line('M262 322C276 352 314 364 318 347C320 334 299 332 300 349C301 368 331 372 339 354', SHADE, 9), socket('tail')),
  pair(leg),
  part('torso', BODY),
  pair(sole),
  props.BLANKET,
  part(
    'chest',
    pair(shoulder),
    part('neckwear', socket('neck')),
    HEAD,
    part('meal', socket('meal')),
    part('toy', socket('toy')),
    pair(forearm),
  ),
  props.CLOUD,
);

const FIGURE = part(
  'figure',
  '<clipPath id="pig-eye"><ellipse rx="23" ry="26"/></clipPath>',
  part('shadow', oval(200, 382, 100, 11, '#43222f24')),
  props.PILLOW,
  PIG,
  props.SIGNS,
);

export const DRAWING = `<g stroke-linecap="round" stroke-linejoin="round">${FIGURE}</g>`;
