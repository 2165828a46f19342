// Where he goes to play. The middle of the field's top edge is (0, 0), and the rest reaches further
// than any screen. Colours that follow the theme or the season are classes in games.css.

import {
  at, dot, fill, line, oval,
} from '../pig/shapes.ts';

const FAR = 3000;
const CLOUD = 'M-34 12a12 12 0 0 1 2-24a19 19 0 0 1 35-8a15 15 0 0 1 24 9a11.5 11.5 0 0 1 3 23Z';
const BARK = '#9a6542';

const themed = (name: string, shapes: string) => `<g class="outdoors-${name}">${shapes}</g>`;
const below = (y: number) => fill(`M${-FAR} ${y}H${FAR}V${FAR}H${-FAR}Z`, 'inherit');
const row = (count: number, step: number, draw: (x: number, index: number) => string) => Array
  .from({ length: count }, (_, index) => draw((index - (count - 1) / 2) * step, index)).join('');

const sky = (y: number) => themed('sky', below(-FAR))
  + themed('cloud', row(8, 230, (x, index) => at(x, y + 46 * (index % 3), 0.9 + 0.3 * (index % 2), fill(CLOUD, 'inherit'))));

const hills = (y: number) => themed('hill', row(8, 330, (x, index) => oval(x + 60, y + 20, 250, 84 - 26 * (index % 2), 'inherit')));

const fence = (y: number) => themed('fence', fill(`M${-FAR} ${y - 26}H${FAR}v6H${-FAR}Z`, 'inherit')
  + row(90, 26, (x) => fill(`M${x - 7} ${y}v-34l7-8l7 8v34Z`, 'inherit')));

const tuft = line('M-6 0l-3-8M0 0v-11M6 0l3-8', 'inherit', 3);
const flower = line('M0-5h0M5-1h0M3 5h0M-3 5h0M-5-1h0', '#fff', 6) + dot(0, 0, 3, '#ffc53d');
const leaf = fill('M-9 3Q-4-10 10-5Q6 8-9 3Z', '#e8761e');
const growing = themed('flower', flower) + themed('fallen', leaf);
/** Snow, petals or leaves in the air. */
const falling = (y: number) => themed('falling', row(60, 31, (x, index) => line(`M${x} ${y + ((index * 89) % 230)}h0`, 'inherit', 5)));
const lawn = (y: number, depth: number) => themed('lawn', below(y))
  + row(34, 57, (x, index) => at(x, y + 18 + ((index * 37) % depth), 1, index % 3 ? themed('tuft', tuft) : growing));

const smallTree = (x: number, y: number) => at(x, y, 1, line('M0 0V-50', BARK, 11) + themed('leaves', dot(0, -74, 40, 'inherit'))
  + themed('shade', fill('M-38-86A40 40 0 0 1 38-86Q26-72 14-84Q0-68-14-84Q-26-72-38-86Z', 'inherit'))
  + themed('fruit', line('M-16-76h0M12-92h0M16-62h0', 'inherit', 10)));

/** Pale, so that a cone shows against it. */
const trunk = (x: number) => themed('trunk', fill(`M${x - 16} 60h32q-4 260 14 384q-30 8-60 0q18-124 14-384Z`, 'inherit'))
  + line(`M${x - 4} 220v50M${x + 6} 320v40`, '#43222f26', 4);

export const ORCHARD = sky(190) + hills(410) + fence(424) + lawn(420, 90)
  + row(4, 440, trunk) + falling(130)
  + themed('shade', fill(`M${-FAR} ${-FAR}H${FAR}V70H${-FAR}Z`, 'inherit') + row(30, 76, (x, index) => dot(x, 66 + 10 * (index % 2), 50, 'inherit')))
  + themed('leaves', fill(`M${-FAR} ${-FAR}H${FAR}V20H${-FAR}Z`, 'inherit') + row(25, 92, (x, index) => dot(x, 14 + 14 * (index % 2), 56, 'inherit')));

export const MEADOW = sky(20) + hills(190)
  + smallTree(-168, 200) + smallTree(330, 200) + smallTree(-470, 200)
  + fence(204) + lawn(200, 170) + falling(-40);
