// Where everything stands. The room is measured in the pig's units from his hooves, y downwards,
// so that it keeps its proportions to him; only the gaps between things depend on the screen.

export interface Box { x: number; y: number; width: number; height: number }
export interface RoomSpot { x: number; y: number; scale: number }

export interface RoomLayout {
  /** Pixels to a unit. */
  unit: number;
  /** His hooves, and the middle of the lamp's pull, in pixels. */
  origin: { x: number; y: number };
  pull: { x: number; y: number };
  /** What no control covers, in pixels. */
  clearing: Box;
  /** The whole scene, in units. */
  view: Box;
  /** A scale of 0 means that there is no room for the thing. */
  spots: Record<'panelling' | 'floor' | 'window' | 'lamp' | 'trough' | 'shelf' | 'ball' | 'apples' | 'plant', RoomSpot>;
}

/** What a grown pig needs, with the window beside him and a little floor in front. */
const PIG = { width: 480, height: 390, floor: 18 };
/** How far his head reaches to the left and upwards. The window keeps out of that. */
const HEAD = { left: 128, top: 345 };
/** In the window's own units: half of its frame, half of its curtains, and its height. */
const WINDOW = { frame: 110, curtains: 190, height: 256 };
const GUTTER_PX = 28;
const UNIT_RANGE = [0.2, 2.2] as const;
const PULL_RADIUS_PX = 22;
/** Between the middles of two things to press. */
const TARGET_GAP = { px: 46, units: 58 };
/** From the top of the lampshade, in the lamp's own units. */
export const PULL = { x: 42, y: 182 };
const LAMP_SCALE = 0.8;

const clamp = (value: number, least: number, most: number) => (
  Math.max(least, Math.min(most, value))
);

export function layOut(width: number, height: number, clearing: Box): RoomLayout {
  const tallest = clearing.height / (PIG.height + PIG.floor);
  const unit = clamp(Math.min(tallest, clearing.width / PIG.width), ...UNIT_RANGE);
  const spare = Math.max(0, tallest - unit) * (PIG.height + PIG.floor);
  const origin = {
    x: clearing.x + clearing.width / 2,
    y: clearing.y + clearing.height - PIG.floor * unit - spare * 0.15,
  };
  const left = origin.x / unit;
  // Sideways, the controls stand to the right of the clearing, and nothing may hide under them.
  const right = Math.min(width - origin.x, clearing.width / 2 + GUTTER_PX) / unit;
  const wide = clamp((left - 240) / 220, 0, 1);

  const top = clamp((clearing.y - origin.y) / unit + 22, -640, -368);
  // The window hangs beside his head, where a curtain may leave the screen, or above it if it can
  // be larger there.
  const beside = clamp((left - HEAD.left) / (2 * WINDOW.frame + 10), 0.4, 0.77);
  const windowScale = clamp((-HEAD.top - top) / WINDOW.height, beside, 0.85);
  const windowX = Math.max(
    Math.min(320, left - WINDOW.curtains * windowScale),
    windowScale > beside ? 0 : HEAD.left + WINDOW.frame * windowScale,
  );
  const panelling = Math.max(-270, top + 280 * windowScale + 8);
  const floor = panelling * 0.42;
  const pullMargin = Math.max(30, PULL_RADIUS_PX / unit);
  const lampX = Math.min(250, clearing.width / 2 / unit - pullMargin - PULL.x * LAMP_SCALE);
  const lamp = { x: lampX, y: top + 14, scale: LAMP_SCALE };

  // The basket stands beside the ball, or behind it where the room is narrow.
  const leastGap = Math.max(TARGET_GAP.units, TARGET_GAP.px / unit);
  const gap = Math.max(84, leastGap);
  const basketX = Math.min(460, clearing.width / 2 / unit - Math.max(32, PULL_RADIUS_PX / unit));
  const ball = {
    x: Math.min(basketX, Math.max(142, basketX - gap)), y: -12 + (floor + 10) * wide, scale: 0.72,
  };
  const isBeside = ball.x <= basketX - leastGap;
  const apples = { x: basketX, y: ball.y - (isBeside ? 14 : leastGap), scale: 0.72 };

  return {
    unit,
    origin,
    clearing,
    pull: {
      x: origin.x + (lamp.x + PULL.x * LAMP_SCALE) * unit,
      y: origin.y + (lamp.y + PULL.y * LAMP_SCALE) * unit,
    },
    view: {
      x: -left, y: -origin.y / unit, width: width / unit, height: height / unit,
    },
    spots: {
      lamp,
      ball,
      apples,
      panelling: { x: 0, y: panelling, scale: 1 },
      floor: { x: 0, y: floor, scale: 1 },
      window: { x: -windowX, y: top, scale: windowScale },
      trough: {
        x: -Math.min(330, left - 72 - 40 * wide), y: -14 - 10 * wide, scale: 0.58 + 0.26 * wide,
      },
      shelf: { x: Math.min(430, right - 84), y: top + 84, scale: right > 450 ? 0.68 : 0 },
      plant: { x: -540, y: floor + 30, scale: left > 610 ? 1 : 0 },
    },
  };
}
