// What comes with his states. All of it is always in the drawing; a pose only shows it.

import {
  HEART, STAR, apple, at, dot, fill, line, oval, part,
} from './shapes.ts';

const CREAM = '#fff6e6';
const TEAL = '#1f9a92';
const GOLD = '#ffc53d';
const CLOUD_SHADE = '#d9def5';

export const PILLOW = part(
  'pillow',
  fill('M8 312Q0 290 22 292Q120 276 216 296V380Q110 388 20 380Q0 382 8 362Q14 338 8 312Z', CREAM),
  fill('M8 362Q100 376 216 366V380Q110 388 20 380Q0 382 8 362Z', '#ead9c0'),
);

export const BLANKET = part(
  'blanket',
  fill('M170 290C200 232 300 222 352 264C382 288 388 334 394 368Q396 383 380 383H170Q160 336 170 290Z', TEAL),
  fill('M168 366Q290 376 392 356L394 368Q396 383 380 383H170Z', '#14776f'),
  line('M252 262h0M256 322h0M290 266h0M330 286h0M296 312h0M358 322h0M326 344h0M280 352h0', CREAM, 11),
);

export const NIGHTCAP = part(
  'nightcap',
  fill('M150 72C172 22 250 10 300 42C338 62 362 110 366 168C348 152 334 138 316 134Z', '#5f7fd6'),
  line('M232 32Q228 56 214 72M288 44Q284 76 266 96M336 88Q326 104 308 116', '#8fa9ee', 11),
  line('M152 74C204 64 282 92 316 138', CREAM, 20),
  dot(366, 174, 17, CREAM),
);

export const SUN_HAT = part(
  'sunHat',
  oval(200, 80, 104, 19, '#e8b558'),
  fill('M144 76C144 14 256 14 256 76Q200 92 144 76Z', '#f7d27f'),
  fill('M147 58Q200 74 253 58L256 76Q200 92 144 76Z', '#e5605a'),
  line('M170 46q8-7 20-8', '#fff0c4', 5),
);

export const SUNGLASSES = part(
  'sunglasses',
  fill('M108 134H178C180 200 106 200 108 134ZM292 134H222C220 200 294 200 292 134Z', '#3a2a5c'),
  line('M88 138L108 135H178Q200 128 222 135H292L312 138', TEAL, 8),
  line('M124 164l14-16M136 168l6-7M238 164l14-16M250 168l6-7', '#fff7', 4),
);

export const WING = part(
  'wing',
  fill('M128 290C96 300 70 292 62 278C42 278 30 266 30 252C12 246 6 230 12 216C0 204 0 184 10 176C40 204 96 206 142 246Z', '#fff'),
  line('M34 224Q60 244 92 248M52 256Q76 268 104 268', CLOUD_SHADE, 4),
);

export const HALO = part('halo', line('M150 22a50 11 0 0 0 100 0a50 11 0 0 0-100 0', GOLD, 8));

export const CLOUD = part(
  'cloud',
  fill('M76 412C44 412 44 372 76 372C84 354 112 354 124 368C138 352 168 356 176 370C190 354 222 356 230 370C244 354 272 356 280 370C296 354 322 358 328 374C358 372 358 412 326 412Z', '#fff'),
  line('M96 392q12 9 26 0M190 394q14 9 28 0M276 390q12 9 26 0', CLOUD_SHADE, 4),
);

export const BUTTERFLY = part('butterfly', at(200, 150, 1, [
  part(
    'flutter',
    fill('M0 0C-8-30-36-24-20-2C-32 14-8 20 0 2C8 20 32 14 20-2C36-24 8-30 0 0Z', '#6f9bf0'),
    line('M-16-12h0M16-12h0', CREAM, 7),
  ),
  line('M0-7V8', '#3a2a5c', 4.5),
].join(''), 12));

const heart = fill(HEART, '#ee5577');
const sparkle = fill(STAR, GOLD);

export const SIGNS = [
  part('dream', dot(328, 222, 5, '#fff'), dot(344, 210, 8, '#fff'), dot(376, 170, 36, '#fff'), at(376, 175, 0.7, apple())),
  part('rumble', line('M84 290q-6 6 0 12t0 12M68 286q-7 8 0 16t0 16', '#b85f1a', 4)),
  part('waves', line('M66 136Q54 154 60 176M47 124Q29 152 39 186M28 114Q4 152 18 196', TEAL, 5)),
  part('crumbs', line('M244 276h0M262 262h0M150 270h0M138 256h0M232 292h0', '#f0c078', 6.5)),
  part('hearts', at(38, 140, 1.1, heart, -18), at(366, 166, 0.9, heart, 16), at(64, 92, 0.55, heart, -8)),
  part('sparkles', at(362, 44, 1.2, sparkle), at(48, 300, 1, sparkle), at(28, 70, 0.8, sparkle), at(372, 262, 0.7, sparkle)),
].join('');
