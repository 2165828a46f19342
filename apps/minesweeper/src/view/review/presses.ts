// The signs of a mouse's presses, in cells: on the field, and as their own legend in the figures.
import { svg } from 'lit-html';
import type { Point, Press } from '../../analysis/pointer.ts';

export const BUTTONS = ['left', 'right', 'double'] as const;

/** A dot, a triangle and a ring about the point, so that colour is not the only signal. */
const SHAPES = {
  left: 'm-.11 0a.11 .11 0 1 0 .22 0a.11 .11 0 1 0-.22 0',
  right: 'm-.13-.13l.34.09l-.25.25z',
  double: 'm-.17 0a.17 .17 0 1 0 .34 0a.17 .17 0 1 0-.34 0',
};

export const placeOf = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export const pressSigns = (button: Press['button'], points: readonly Point[]): unknown => svg`
  <path class="press ${button}" d=${points.map((point) => `M${placeOf(point)}${SHAPES[button]}`).join('')} />`;
