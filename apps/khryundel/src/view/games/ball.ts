// The ball, on the screen: he stands far off on the lawn, and the rings are at the player's feet.
import { createRandom } from '@igroteka/game-core/random';
import {
  newRally, RINGS, runRally, swingAt, type Rally, type RallyOutcome,
} from '../../rules/games/ball.ts';
import { clamp, mix, type Outcome } from '../../rules/games/round.ts';
import { moreText } from '../../text/index.ts';
import { beat, swing, type Motion } from '../pig/motion.ts';
import {
  arms, BEAMING, brows, ears, gaze, mouth,
} from '../pig/poses.ts';
import {
  at, dot, line, oval,
} from '../pig/shapes.ts';
import { BALL } from '../room/furniture.ts';
import type { SoundName } from '../voice/sounds.ts';
import type { GameView } from './field.ts';
import { MEADOW } from './outdoors.ts';

const Y = {
  brow: 128, hooves: 268, ring: 430, fetching: 452,
};
const BALL_SIZE = { far: 0.5, near: 0.92 };
/** How high a flight arches, for each second that it takes. */
const ARCH = 100;
const CLOSES_SECONDS = 0.7;

const circle = (colour: string, width: number) => line('M-44 0a44 44 0 0 0 88 0a44 44 0 0 0-88 0', colour, width);
const ring = (angle: number) => dot(0, 0, 44, '#ffffff40') + circle('#fff', 4) + at(0, 0, 1, line('M-10-5L0 6L10-5', '#fff', 5), angle);

const MOTIONS: Partial<Record<RallyOutcome, Motion>> = {
  thrown: {
    beats: [beat(500, gaze(0, -5), brows(9), mouth(12, 16, -3), arms(40), { squash: 0.08 })],
  },
  headed: {
    still: BEAMING,
    beats: [beat(260, BEAMING, mouth(30, 22, 7), arms(85), ears(22), {
      squash: -0.1, nod: 9, jump: 24,
    })],
  },
  missed: { beats: swing(3, 150, { ...brows(10), legL: 30, legR: -8 }, { legL: -8, legR: 30 }) },
  picked: {
    still: arms(-92),
    beats: swing(3, 150, {
      ...BEAMING, ...arms(-92), legL: 24, legR: -6, tail: -24,
    }, { legL: -6, legR: 24, tail: 14 }),
  },
};

const SOUNDS: Record<RallyOutcome, SoundName> = {
  thrown: 'whoosh', headed: 'bounce', hit: 'point', perfect: 'bonus', whiff: 'whoosh', missed: 'thud', picked: 'oinkOink', returned: 'pop',
};

export const ball: GameView<Rally> = {
  backdrop: MEADOW,
  pigSize: 0.44,
  stars: [8, 40, 90],
  deal: newRally,
  play(match, court, { pig, sound }) {
    const random = createRandom(Math.random());
    const rings = RINGS.map((_, index) => court.sprite(ring(90 - 90 * index), 'ground'));
    const target = court.sprite(dot(0, 0, 44, '#ffd04dcc') + circle('#fff', 5), 'ground');
    const closing = court.sprite(circle('#ffd04d', 4), 'ground');
    const shadow = court.sprite(oval(0, 0, 34, 9, '#43222f2e'), 'ground');
    const sprite = court.sprite(BALL);
    target.dataset.target = '';
    const runner = { x: RINGS[1] as number, y: Y.hooves };
    let seen = { x: RINGS[1] as number, y: Y.ring, scale: BALL_SIZE.near };
    let start = seen;
    let grip: number | undefined;

    function mark({ kind, x, points }: Outcome<RallyOutcome>): void {
      sound(SOUNDS[kind], points > 0 ? 2 ** (Math.min(12, match.state().streak) / 24) : 1);
      if (kind === 'whiff') {
        court.pop('×', { x, y: Y.ring - 20 });
        return;
      }
      // Each flight starts where the ball was last seen, even if it was hit early.
      start = seen;
      const motion = MOTIONS[points > 0 ? 'thrown' : kind];
      if (motion) pig.perform(kind, motion);
      if (points > 0) court.pop(`${kind === 'perfect' ? moreText.value.games.perfect : ''} +${points}`, { x, y: Y.ring - 60 });
    }

    const hisSize = () => mix(1, 1.35, (runner.y - Y.hooves) / (Y.fetching - Y.hooves));

    function ballPlace({
      phase, time, began, ends, to,
    }: Rally): typeof seen {
      const share = (time - began) / (ends - began || 1);
      const towards = (y: number, scale: number, lift: number) => ({
        x: mix(start.x, to, share),
        y: mix(start.y, y, share) - lift,
        scale: mix(start.scale, scale, share),
      });
      const arch = 4 * share * (1 - share) * ARCH * (ends - began);
      switch (phase) {
        case 'held': return { x: mix(seen.x, grip ?? to, 0.3), y: mix(seen.y, Y.ring, 0.3), scale: mix(seen.scale, BALL_SIZE.near, 0.3) };
        case 'out': return towards(Y.brow, BALL_SIZE.far, arch);
        // Past its landing, it hops on the spot for as long as a late swing still counts.
        case 'back': return share < 1 ? towards(Y.ring, BALL_SIZE.near, arch) : { x: to, y: Y.ring - 160 * (time - ends), scale: BALL_SIZE.near };
        case 'loose': return towards(Y.ring, 0.6, 70 * (1 - share) * Math.abs(Math.sin(share * 3 * Math.PI)));
        case 'fetched': return { x: runner.x, y: mix(seen.y, runner.y - 34 * hisSize(), 0.4), scale: 0.6 };
      }
    }

    function run({ phase, to }: Rally, seconds: number): void {
      const isFetching = phase === 'loose' || phase === 'fetched';
      const pace = Math.min(1, seconds * (isFetching ? 4 : 8));
      const gap = phase === 'back' ? 0 : to - runner.x;
      runner.x += gap * pace;
      runner.y += ((isFetching ? Y.fetching : Y.hooves) - runner.y) * pace;
      const lean = clamp(gap / 60, -1, 1);
      court.putPig({
        x: runner.x,
        y: runner.y - 8 * Math.abs(lean * Math.sin(runner.x / 11)),
        angle: 8 * lean,
        scale: hisSize(),
      });
    }

    function frame(seconds: number): void {
      match.play((state) => runRally(state, state.time + seconds, random)).forEach(mark);
      const state = match.status.peek() === 'over' ? newRally() : match.state();
      run(state, seconds);
      seen = ballPlace(state);
      court.put(sprite, { ...seen, angle: seen.x * 2 + seen.y });
      const nearness = (seen.scale - BALL_SIZE.far) / (BALL_SIZE.near - BALL_SIZE.far);
      const isFlying = state.phase === 'out' || state.phase === 'back';
      court.put(shadow, {
        ...seen, y: isFlying ? mix(Y.hooves, Y.ring + 32, nearness) : Y.ring + 34 * seen.scale,
      });
      const left = state.phase === 'back' ? Math.max(0, state.ends - state.time) : Infinity;
      rings.forEach((each, index) => court.put(each, { x: RINGS[index], y: Y.ring }));
      court.put(target, { x: state.to, y: Y.ring, scale: Number(state.phase === 'back') });
      court.put(closing, {
        x: state.to, y: Y.ring, scale: left < CLOSES_SECONDS ? 1 + left * 1.6 : 0,
      });
    }

    function strike(x: number): void {
      match.start();
      match.play((state) => swingAt(state, x, random)).forEach(mark);
    }

    return {
      prepare: () => pig.react('greet'),
      frame,
      // A ball in the hand follows it and leaves as it lets go. A swing counts from the press.
      point(phase, x) {
        if (phase === 'down' && match.state().phase !== 'held') strike(x);
        else if (phase === 'down' || grip !== undefined) grip = clamp(x, RINGS[0], RINGS[2]);
        if (phase !== 'up' || grip === undefined) return;
        grip = undefined;
        strike(x);
      },
      key(side, isDown) {
        if (isDown) strike(RINGS[side + 1]);
      },
    };
  },
};
