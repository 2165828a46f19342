// Everything about him that can change is a number, a channel. A pose gives each one a value.
// Lengths are in the drawing's units, angles in degrees, and amounts run from 0 to 1.

/** How a channel chases its value: a spring. Damping under 1 overshoots. */
export interface Spring {
  hertz: number;
  damping: number;
  /** A distance too small to see, at which the spring may stop. */
  slack: number;
}

const KINDS = {
  trunk: { hertz: 2.6, damping: 0.75, slack: 0.2 },
  limb: { hertz: 3.2, damping: 0.7, slack: 0.5 },
  floppy: { hertz: 3.4, damping: 0.38, slack: 0.5 },
  glance: { hertz: 6, damping: 0.95, slack: 0.2 },
  face: { hertz: 5.5, damping: 0.95, slack: 0.02 },
  jelly: { hertz: 4, damping: 0.5, slack: 0.003 },
  prop: { hertz: 2.8, damping: 1, slack: 0.01 },
  posture: { hertz: 1.7, damping: 1, slack: 0.003 },
  drift: { hertz: 0.9, damping: 1, slack: 0.5 },
} satisfies Record<string, Spring>;

const CHANNELS = {
  trunk: ['x', 'tilt', 'headX', 'headY', 'headTilt', 'turn', 'nod'],
  limb: ['armL', 'armR', 'reachL', 'reachR', 'legL', 'legR', 'flap', 'mealX', 'mealY', 'toyY', 'toyTurn'],
  floppy: ['earL', 'earR', 'tail', 'tuft'],
  glance: ['gazeX', 'gazeY', 'squint', 'worry', 'browL', 'browR', 'mouthWidth', 'jaw', 'smile', 'chew'],
  face: ['lids', 'shut', 'beam', 'sniff', 'puff', 'crumbs', 'bites'],
  jelly: ['squash', 'belly'],
  prop: [
    'droop', 'blush', 'meal', 'gulp', 'dream', 'rumble', 'drool', 'tears', 'waves', 'hearts', 'sparkles',
    'nightcap', 'holiday', 'halo', 'butterfly', 'toy',
  ],
  posture: ['sit', 'lie', 'bed', 'wings', 'cloud', 'teardrop', 'age'],
  drift: ['float', 'rise', 'flyX', 'flyY', 'spin', 'whirl', 'stream'],
} as const satisfies Record<keyof typeof KINDS, readonly string[]>;

export type Channel = (typeof CHANNELS)[keyof typeof CHANNELS][number];
export type Pose = Record<Channel, number>;

export const SPRINGS = Object.entries(CHANNELS).flatMap(([kind, channels]) => (
  channels.map((channel): [Channel, Spring] => [channel, KINDS[kind as keyof typeof KINDS]])
));

export const ZERO = Object.fromEntries(SPRINGS.map(([channel]) => [channel, 0])) as Pose;
