// Stroking: a drag over him, or the arrow keys while he has the focus.
import { refusal } from '../../rules/events.ts';
import type { Spot } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { spotAt, STROKES } from '../pig/handling.ts';
import type { Scene } from '../room/scene.ts';
import { watchDrags } from './drag.ts';

/** A hand that rubs to and fro crosses other spots; he answers the one that it stays near. */
const SMOOTHING = 0.15;
const LEAST_MS_ON_A_SPOT = 500;
const TELL_EVERY_MS = 1000;
const LEAN_HELD_MS = 900;
/** In the drawing's units from his hooves. */
const OUTLINE = { halfWidth: 170, top: -370, bottom: 20 };

const KEYS: Partial<Record<string, [Spot, number]>> = {
  ArrowUp: ['ears', 50], ArrowLeft: ['back', -110], ArrowRight: ['back', 110], ArrowDown: ['belly', 0],
};

export function enableStroking(game: PetGame, { pig, toRoom }: Scene): void {
  let last: { spot: Spot; at: number } | undefined;
  let unbend: ReturnType<typeof setTimeout> | undefined;

  function lean(x: number): void {
    pig.bend({ tilt: x / 22, headX: x / 12, headTilt: x / 11 });
    clearTimeout(unbend);
    unbend = setTimeout(() => {
      pig.bend({});
      last = undefined;
    }, LEAN_HELD_MS);
  }

  function stroke(spot: Spot, x: number): void {
    const event = { type: 'stroke', spot } as const;
    const isWelcome = !refusal(game.pet.peek(), event);
    const isNewSpot = spot !== last?.spot;
    const now = performance.now();
    if (isWelcome) lean(x);
    if (last && now - last.at < (isNewSpot && isWelcome ? LEAST_MS_ON_A_SPOT : TELL_EVERY_MS)) {
      return;
    }
    last = { spot, at: now };
    game.act(event);
    if (!isWelcome) return;
    pig.perform(`stroke-${spot}`, STROKES[spot]);
    if (isNewSpot) game.speech.say(() => text.value.play.strokes[spot]);
    game.keepsakes.noteFirst('stroked');
  }

  watchDrags(pig.button, (from) => {
    const hand = toRoom(from);
    last = undefined;
    return {
      move(to) {
        const { x, y } = toRoom(to);
        if (Math.abs(x) > OUTLINE.halfWidth || y < OUTLINE.top || y > OUTLINE.bottom) return;
        hand.x += (x - hand.x) * SMOOTHING;
        hand.y += (y - hand.y) * SMOOTHING;
        stroke(spotAt(hand.x, hand.y), x);
      },
      end: () => undefined,
    };
  });

  pig.button.setAttribute('aria-keyshortcuts', Object.keys(KEYS).join(' '));
  pig.button.addEventListener('keydown', (event) => {
    const aim = KEYS[event.key];
    if (!aim || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat && aim[0] !== last?.spot) last = undefined;
    stroke(...aim);
  });
}
