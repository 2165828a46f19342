// A recording's pointer over the field: its last moments in the middle of a game, and the whole of
// its path at the end. It is drawn in cells, so zoom and the upright view need only CSS.
import type { Review } from '@igroteka/puzzle-kit/model/review';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import {
  createElement, mount, styles, type View,
} from '@igroteka/ui-kit/controls/mount';
import {
  computed, effect, type ReadonlySignal, type Signal, signal,
} from '@preact/signals-core';
import { html, nothing, svg } from 'lit-html';
import {
  createTrails, type FieldPoint, type PointerTrail, type Press,
} from '../../analysis/pointer.ts';
import type { MouseSample } from '../../formats/recording.ts';
import type { MineTypes } from '../../rules/game.ts';
import { moreText } from '../../text/index.ts';
import type { Field } from '../board/field.ts';

export const BUTTONS = ['left', 'right', 'double'] as const;

/** A press is a dot, a triangle or a ring, so that colour is not the only signal. */
const SHAPES = {
  left: 'm-.11 0a.11 .11 0 1 0 .22 0a.11 .11 0 1 0-.22 0',
  right: 'm-.13-.13l.34.09l-.25.25z',
  double: 'm-.17 0a.17 .17 0 1 0 .34 0a.17 .17 0 1 0-.34 0',
};

const placeOf = ({ x, y }: FieldPoint): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export const pressSigns = (button: Press['button'], points: readonly FieldPoint[]): unknown => svg`
  <path class="press ${button}" d=${points.map((point) => `M${placeOf(point)}${SHAPES[button]}`).join('')} />`;

const TAIL_MS = 2000;
/** It is its own mirror image in the diagonal, as the upright view needs. */
const ARROW = 'l.62.22l-.25.09l.2.2l-.06.06l-.2-.2l-.09.25z';

/** The switch stays as it was left, from one recording to the next. */
const switches = new WeakMap<Field, Signal<boolean>>();

function drawing({ strokes, presses, tip }: PointerTrail): unknown {
  const way = strokes.map((stroke) => `M${stroke.map(placeOf).join(' ')}`).join('');
  return svg`
    <path class="trail-way" d=${way} />
    ${BUTTONS.map((button) => pressSigns(button, presses.filter((press) => press.button === button)))}
    <path class="trail-tip" d=${tip ? `M${placeOf(tip)}${ARROW}` : ''} />`;
}

/** The replay's clock ticks ten times a second; a pointer must move on every frame. */
function smoothClock({ replay, closed }: Review<MineTypes>): ReadonlySignal<number> {
  const now = signal(0);
  const stop = effect(() => {
    const [ms, speed, since] = [replay.ms.value, replay.speed.value, performance.now()];
    now.value = ms;
    if (!replay.playing.value) return undefined;
    let frame = requestAnimationFrame(function tick() {
      now.value = ms + (performance.now() - since) * speed;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  });
  closed.addEventListener('abort', stop);
  return now;
}

/** Draws the trail until the review closes, and returns its switch. */
export function showTrail(
  field: Field,
  review: Review<MineTypes>,
  samples: readonly MouseSample[],
  isHidden: () => boolean,
): View {
  const { replay, closed } = review;
  const { width, height } = replay.log.deal;
  const trailOf = createTrails({ width, height }, samples);
  const now = smoothClock(review);
  const isOn = switches.get(field) ?? signal(true);
  switches.set(field, isOn);
  const isWhole = computed(() => replay.position.value === replay.length);
  const trail = computed(() => trailOf(isWhole.value ? 0 : now.value - TAIL_MS, now.value));

  const layer = createElement('div', 'trail');
  field.element.querySelector('.field-window')?.append(layer);
  const unmount = mount(layer, () => (!isOn.value || isHidden() ? nothing : html`
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true" ?data-whole=${isWhole.value}
      ${styles({ '--rows': height })}>${drawing(trail.value)}</svg>`));
  closed.addEventListener('abort', () => {
    unmount();
    layer.remove();
  });

  return () => toggle({
    label: moreText.value.review.trail, on: isOn.value, onChange: (on) => { isOn.value = on; },
  });
}
