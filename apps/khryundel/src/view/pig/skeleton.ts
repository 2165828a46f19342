// Turns a pose into a place for each part of the drawing.

import type { Pose } from './channels.ts';

/** A part turns and scales about its pivot, and is then shifted. */
export interface Placement {
  pivot?: readonly [number, number];
  x?: number;
  y?: number;
  angle?: number;
  scale?: number;
  /** On top of `scale`, for one axis. */
  wide?: number;
  tall?: number;
  opacity?: number;
  path?: string;
}

type Placements = Record<string, Placement>;

const HOOVES = [200, 382] as const;
const NECK = [200, 244] as const;
const SEAT_DROP = 18;

const unit = (value: number) => Math.max(0, Math.min(1, value));

/** A prop grows out of its pivot, and is gone before it is too small to read. */
const grown = (amount: number, x: number, y: number, least = 0.3): Placement => ({
  pivot: [x, y], scale: least + (1 - least) * amount, opacity: unit(amount * 3 - 0.1),
});

/** Lying he needs more width, and on his cloud more height, so he is drawn smaller there. */
const sizeOf = ({ age, lie, cloud }: Pose) => 0.9 - 0.08 * cloud
  + (0.07 - 0.05 * lie - 0.06 * cloud) * age;
const headSizeAt = (age: number) => 1.03 - 0.06 * age;
/** He grows mostly in the body, which lifts the chest and the head. */
const chestDrop = ({ sit, lie, age }: Pose) => SEAT_DROP * sit - 9 * age * (1 - lie);

/** As he spins, his face slides round his head and out of sight. */
const facing = ({ spin }: Pose) => (
  { front: Math.cos((spin * Math.PI) / 180), side: Math.sin((spin * Math.PI) / 180) }
);

function placeSide(pose: Pose, side: 'L' | 'R'): Placements {
  const { sit, lie, droop } = pose;
  const inward = side === 'L' ? 1 : -1;
  const arm = pose[`arm${side}`];
  const ear = pose[`ear${side}`];
  const leg = pose[`leg${side}`];
  const tucked = side === 'R' ? Math.max(droop, pose.nightcap) : droop;
  // The shoulder slides round the body as the arm swings; lying, both hooves go under his chin.
  const swing = Math.hypot(arm, 20) - 20;
  return {
    [`arm${side}`]: {
      pivot: [130, 262],
      angle: arm,
      x: -(arm < 0 ? 0.15 : 0.26) * swing + lie * (16 - 52 * inward),
      y: (arm < 0 ? 0.24 : 0.1) * swing - pose[`reach${side}`] + 52 * lie,
      scale: 1 - 0.2 * lie,
    },
    [`crease${side}`]: { opacity: unit(Math.abs(arm) / 50) },
    [`leg${side}`]: {
      pivot: [162, 336], angle: leg + 50 * sit, scale: 1 - 0.6 * sit, opacity: unit(5 - 5 * sit),
    },
    [`sole${side}`]: { ...grown(sit * (1 - lie), 150, 372), angle: leg },
    [`ear${side}`]: { pivot: [128, 100], angle: ear - 50 * droop, scale: 1 - 0.92 * tucked },
    [`hangingEar${side}`]: { ...grown(droop, 128, 84, 0.5), angle: ear + 60 * (1 - droop) },
    [`brow${side}`]: { pivot: [141, 118], y: -pose[`brow${side}`], angle: -pose.worry },
    [`lid${side}`]: { pivot: [0, -30], y: 27 * pose.lids, angle: -10 * inward * pose.lids },
    [`pupil${side}`]: { x: pose.gazeX + (2.5 + pose.squint) * inward, y: pose.gazeY },
    [`jowl${side}`]: {
      pivot: [136, 200],
      scale: 0.6 + 0.4 * pose.puff,
      x: -pose.chew * inward,
      opacity: unit(pose.puff * 9),
    },
  };
}

function placeMouth({
  mouthWidth: half, jaw, smile, chew,
}: Pose): Placements {
  const open = Math.max(0, jaw);
  const corners = 226 - smile * 0.8 - open * 0.1;
  // A cubic whose handles are level bulges by three quarters of their height.
  const upper = corners + smile / 0.75;
  const lower = upper + open / 0.75;
  const handle = half * (0.45 + 0.5 * unit(open / 14));
  const lip = (y: number, to: number) => `C${[-to * handle, y, to * handle, y, to * half, corners].map((n) => n.toFixed(1)).join(' ')}`;
  const x = 200 + chew;
  const tongue = unit((open - 9) / 8) * Math.min(1.3, half / 21);
  return {
    mouth: { x, path: `M${(-half).toFixed(1)} ${corners.toFixed(1)}${lip(upper, 1)}${lip(lower, -1)}Z` },
    tongue: { x, y: corners + smile + open, scale: tongue },
  };
}

function placeFace(pose: Pose): Placements {
  const closed = pose.shut > 0.7;
  const { front, side } = facing(pose);
  const bend = 18 - 44 * pose.beam;
  return {
    face: {
      pivot: NECK,
      x: pose.turn + 84 * side,
      y: pose.nod,
      wide: unit(front),
      opacity: unit(front * 3),
    },
    eye: { pivot: [0, 6], tall: 1 - pose.shut, opacity: Number(!closed) },
    lashes: { y: 1 + 6 * pose.beam, path: `M-18 0Q0 ${bend.toFixed(1)} 18 0`, opacity: Number(closed) },
    cheek: { pivot: [111, 203], scale: 1 + 0.25 * pose.blush, x: -6 * pose.puff },
    snout: {
      pivot: [200, 188],
      x: pose.turn * 0.5,
      y: pose.nod * 0.4 - 5 * pose.sniff,
      wide: 1 + 0.07 * pose.sniff,
    },
    nostril: { pivot: [186, 188], wide: 1 + 0.45 * pose.sniff },
    welling: { y: 14 * (1 - pose.tears) },
    tear: { ...grown(pose.tears * unit(4 - 4 * pose.teardrop), 126, 184), y: 44 * pose.teardrop },
    drool: grown(pose.drool, 213, 238),
    ...placeMouth(pose),
  };
}

function placeProps(pose: Pose): Placements {
  const bites = Math.round(pose.bites);
  return {
    ...Object.fromEntries([0, 1, 2, 3].map((bite) => [`bite${bite}`, { opacity: Number(bite === bites) }])),
    meal: {
      ...grown(pose.meal, 200, 298), x: pose.mealX, y: pose.mealY, angle: pose.mealX,
    },
    toy: { ...grown(pose.toy, 200, 280), y: pose.toyY, angle: pose.toyTurn },
    // A toy may have a wheel, and something that streams out of it, each drawn around (0, 0).
    wheel: { angle: pose.whirl },
    stream: { scale: pose.stream / 100, opacity: unit(pose.stream / 20) },
    headwear: { opacity: unit(1 - 3 * (pose.nightcap + pose.holiday + pose.halo)) },
    eyewear: { opacity: unit(1 - 3 * (pose.nightcap + pose.holiday)) },
    gulp: { y: 24 * pose.gulp, opacity: unit(5 * pose.gulp * (1 - pose.gulp)) },
    crumbs: grown(pose.crumbs, 200, 250),
    pillow: grown(pose.bed, 60, 382, 0.6),
    blanket: { ...grown(pose.bed, 390, 383, 0.5), wide: 0.6 + 0.4 * pose.bed },
    nightcap: { ...grown(pose.nightcap, 230, 80, 0.7), y: 40 * (pose.nightcap - 1) },
    sunHat: { ...grown(pose.holiday, 200, 80, 0.7), y: 40 * (pose.holiday - 1), angle: -5 },
    sunglasses: { y: 40 * (pose.holiday - 1), opacity: unit(pose.holiday * 2) },
    wing: { ...grown(pose.wings, 134, 270), angle: pose.flap, y: chestDrop(pose) - SEAT_DROP },
    halo: { ...grown(pose.halo, 200, 22), y: 30 * (pose.halo - 1) },
    cloud: grown(pose.cloud, 200, 390),
    butterfly: { x: pose.flyX, y: pose.flyY, opacity: pose.butterfly },
    flutter: { wide: 0.7 + 0.3 * Math.cos(pose.flyX / 4) },
    dream: grown(pose.dream, 326, 212),
    rumble: grown(pose.rumble, 96, 302),
    waves: grown(pose.waves, 80, 160),
    hearts: { ...grown(pose.hearts, 200, 170, 0.7), y: -pose.rise },
    sparkles: grown(pose.sparkles, 200, 200, 0.7),
  };
}

export function placeParts(pose: Pose, height: number): Placements {
  const {
    sit, lie, age, squash,
  } = pose;
  const { front } = facing(pose);
  return {
    figure: { pivot: HOOVES, scale: sizeOf(pose) },
    shadow: {
      pivot: HOOVES,
      x: pose.x,
      wide: 1 + 0.22 * sit + 0.74 * lie - height / 200,
      opacity: 1 - pose.cloud,
    },
    pig: {
      pivot: HOOVES,
      x: pose.x,
      y: -height - pose.float,
      angle: pose.tilt,
      wide: (1 + squash * 0.7) * (0.2 * front + (front < 0 ? -0.8 : 0.8)),
      tall: 1 - squash,
    },
    torso: { x: 72 * lie, y: SEAT_DROP * sit },
    body: {
      pivot: [200, 356],
      scale: 1 - 0.2 * lie,
      wide: 1 + pose.belly + 0.02 * age,
      tall: 1 + 0.08 * age,
    },
    shorts: { opacity: unit(age) },
    bib: { opacity: unit(age - 1) },
    tail: {
      pivot: [270, 334],
      x: 12 * sit + 72 * lie,
      y: -14 * sit - 14 * lie,
      angle: pose.tail - 34 * lie,
    },
    chest: { y: chestDrop(pose) },
    backwear: {
      pivot: NECK,
      y: chestDrop(pose),
      tall: 1 - 0.15 * sit,
      opacity: unit(1 - 3 * (lie + pose.wings)),
    },
    neckwear: {
      pivot: NECK, x: -60 * lie, y: pose.headY * 0.5 + 66 * lie, scale: 1 - 0.4 * lie,
    },
    head: {
      pivot: NECK,
      x: pose.headX - 60 * lie,
      y: pose.headY + 83 * lie,
      angle: pose.headTilt,
      scale: headSizeAt(age) * (1 - lie) + 0.8 * lie,
    },
    earTip: { pivot: [104, 52], angle: pose.earR * 0.4 },
    tuft: {
      pivot: [200, 72],
      angle: pose.tuft,
      scale: (0.9 + 0.2 * age) * (1 - 0.7 * (pose.nightcap + pose.holiday)),
    },
    ...placeSide(pose, 'L'),
    ...placeSide(pose, 'R'),
    ...placeFace(pose),
    ...placeProps(pose),
  };
}
