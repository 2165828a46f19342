// Catching apples, on the screen.
import { createRandom } from '@igroteka/game-core/random';
import {
  newOrchard, runOrchard, type Drop, type Orchard, type OrchardOutcome,
} from '../../rules/games/apples.ts';
import { FIELD, mix, type Outcome } from '../../rules/games/round.ts';
import { beat, swing, type Motion } from '../pig/motion.ts';
import {
  arms, BEAMING, brows, ears, gaze, mouth,
} from '../pig/poses.ts';
import {
  apple, at, fill, line, STAR,
} from '../pig/shapes.ts';
import { WICKER } from '../room/furniture.ts';
import type { GameView } from './field.ts';
import { ORCHARD } from './outdoors.ts';

const Y = { branch: 96, basket: 352, ground: 476 };
/** It swells on the branch first, so that the player sees where it will come. */
const RIPENS_SECONDS = 0.5;
const FADES_SECONDS = 0.55;
/** Faster than this, in field units a second, he leans into his run. */
const WALKING_SPEED = 90;
const DROP_SIZE = 0.56;

const SHAPES: Record<Drop['kind'], string> = {
  apple: apple(),
  golden: apple('#ffc53d') + at(30, -26, 1.3, fill(STAR, '#fff')) + at(-34, 22, 0.9, fill(STAR, '#fff')),
  cone: line('M0-30v-10', '#5a3a28', 5) + fill('M0-32C34-32 28 14 0 40C-28 14-34-32 0-32Z', '#6b4630')
    + line('M-20-16q7 10 13 0q7 10 14 0q6 10 13 0M-17 1q8 11 17 0q9 11 17 0M-9 18q9 10 18 0', '#c0905f', 4),
};

const BASKET = `<g transform="translate(200 16) scale(2.5 1.7)">${WICKER}</g>`;
const CARRYING = {
  ...arms(104, 10), ...gaze(0, -5), ...ears(-26), toy: 1,
};

const GLAD: Motion = { still: BEAMING, beats: [beat(400, BEAMING)] };
const DAZED: Motion = {
  still: { squint: 6, ...mouth(14, 10, -8) },
  beats: [
    beat(120, mouth(14, 10, -8), brows(4, 22), { shut: 1, squash: 0.2, sparkles: 1 }),
    ...swing(2, 140, {
      shut: 0, squint: 6, squash: 0.04, headTilt: -12, toyTurn: -5,
    }, { headTilt: 12, toyTurn: 5 }),
  ],
};

/** It gathers speed as it falls, and is level with the basket at its landing time. */
function heightOf({ falls, lands }: Drop, time: number): number {
  const share = Math.max(0, (time - falls) / (lands - falls));
  return Math.min(Y.ground, mix(Y.branch, Y.basket, share * (0.45 + 0.55 * share)));
}

export const apples: GameView<Orchard> = {
  backdrop: ORCHARD,
  pigSize: 0.37,
  stars: [20, 70, 150],
  deal: () => newOrchard(createRandom(Math.random())),
  play(match, court, { pig, sound }) {
    const sprites = new Map<Drop, HTMLElement>();
    const keys = new Set<number>();
    let pointer: number | undefined;
    let hop = 0;

    function discard(drop: Drop): void {
      sprites.get(drop)?.remove();
      sprites.delete(drop);
    }

    function mark({ kind, x, points }: Outcome<OrchardOutcome>): void {
      if (kind === 'missed') sound('thud');
      if (kind === 'missed' || kind === 'passed') return;
      const caught = [...sprites.keys()].find((drop) => drop.kind === kind && drop.x === x);
      if (caught) discard(caught);
      if (kind === 'cone') {
        sound('bonk');
        pig.perform('dazed', DAZED);
        return;
      }
      // The note climbs with the streak.
      sound(kind === 'golden' ? 'bonus' : 'point', 2 ** (Math.min(12, match.state().streak) / 24));
      if (kind === 'golden') pig.perform('catch', GLAD);
      court.bumpPig();
      court.pop(`+${points}`, { x, y: Y.basket - 30 });
    }

    function drawDrops({ time, drops }: Orchard): void {
      for (const drop of drops) {
        if (drop.falls - RIPENS_SECONDS < time && !sprites.has(drop)) {
          sprites.set(drop, court.sprite(SHAPES[drop.kind]));
          sprites.get(drop)?.setAttribute('data-drop', drop.kind);
        }
      }
      sprites.forEach((sprite, drop) => {
        const ripe = 1 - (drop.falls - time) / RIPENS_SECONDS;
        const left = 3 * (1 - (time - drop.lands) / FADES_SECONDS);
        if (left <= 0 || match.status.peek() !== 'running') discard(drop);
        court.put(sprite, {
          x: drop.x + (ripe < 1 ? 3 * Math.sin(ripe * 18) : 0),
          y: heightOf(drop, time),
          scale: DROP_SIZE * Math.min(1, ripe, left),
        });
      });
    }

    return {
      prepare() {
        pig.perform('catch', { ...GLAD, holds: { toy: BASKET } });
        pig.bend(CARRYING);
      },
      frame(seconds) {
        const before = match.state().x;
        const side = [...keys].at(-1) ?? 0;
        const goal = pointer ?? before + side * FIELD.width;
        match.play((state) => runOrchard(state, state.time + seconds, goal)).forEach(mark);
        const state = match.state();
        const stride = state.x - before;
        const heading = Math.abs(stride) > seconds * WALKING_SPEED ? Math.sign(stride) : 0;
        hop += (Math.abs(heading) - hop) * Math.min(1, seconds * 12);
        court.putPig({
          x: state.x, y: Y.ground - 8 * hop * Math.abs(Math.sin(state.x / 16)), angle: 5 * heading,
        });
        drawDrops(state);
      },
      point(phase, x) {
        if (phase === 'down') match.start();
        pointer = x;
      },
      key(side, isDown) {
        pointer = undefined;
        if (isDown) match.start();
        if (isDown && side !== 0) keys.add(side);
        else keys.delete(side);
      },
    };
  },
};
