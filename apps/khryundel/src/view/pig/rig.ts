// The drawing, joined to its physics by Snap.svg. Frames run only while something is moving.

import Snap from 'snapsvg';
import { advance, bodyAt, jump } from './body.ts';
import { ZERO, type Pose } from './channels.ts';
import { outfitWith, type Attachments } from './clothes.ts';
import { DRAWING } from './drawing.ts';
import { mealOf } from './meals.ts';
import { placeParts, type Placement } from './skeleton.ts';

export interface Rig {
  element: Node;
  /** Starts towards the pose from wherever he is. An idle gesture is drawn at a lower rate. */
  blendTo: (pose: Pose, isIdle: boolean) => void;
  /** Takes the pose at once. */
  snapTo: (pose: Pose) => void;
  jump: (height: number) => void;
  /** Replaces what is in the sockets that the fitting names. */
  fit: (fitting: Attachments) => void;
  /** Shuts or opens the eyes in one repaint, with no frames. */
  blink: (shut: boolean) => void;
  /** Holds the jaw at this opening whatever the pose, in one repaint; with none, lets it go. */
  openMouth: (jaw?: number) => void;
}

/** The longest time step: after a stalled frame he continues smoothly instead of jumping ahead. */
const LONGEST_FRAME_SECONDS = 0.06;
/** After a late frame he is drawn in every other for a while, so that dragging keeps up. */
const LATE_MS = 25;
const HALF_FRAME_RATE_MS = 1000;
/**
 * A timer draws idle gestures. Skipping animation frames would save little, as the browser updates
 * the page in every frame that was asked for, whether he is drawn in it or not.
 */
const IDLE_FRAME_MS = 50;

function transformOf({
  pivot: [pivotX, pivotY] = [0, 0], x = 0, y = 0, angle = 0, scale = 1, wide = 1, tall = 1,
}: Placement): string {
  const matrix = Snap.matrix();
  matrix.translate(x + pivotX, y + pivotY);
  matrix.rotate(angle, 0, 0);
  matrix.scale(scale * wide, scale * tall);
  matrix.translate(-pivotX, -pivotY);
  // Snap's types leave out the toString() that writes an SVG transform.
  return (matrix as { toString: () => string }).toString();
}

function isSame(a: Placement, b: Placement): boolean {
  return a.x === b.x && a.y === b.y && a.angle === b.angle && a.scale === b.scale
    && a.wide === b.wide && a.tall === b.tall && a.opacity === b.opacity && a.path === b.path;
}

export function createRig(): Rig {
  const drawing = Snap.parse(DRAWING).select('g');
  const parts = new Map<string, { nodes: Element[]; shown?: Placement }>();
  const fitted = new Map<string, string>();
  let target = ZERO;
  let body = bodyAt(target);
  let blinking = false;
  let heldJaw: number | undefined;
  /** Set while he is moving. */
  let stopFrames: (() => void) | undefined;
  let lastFrame = 0;
  let lastCall = 0;
  let halfRateEnds = 0;
  let isIdling = false;

  function draw(): void {
    const pose = { ...body.pose, jaw: heldJaw ?? body.pose.jaw, ...blinking && { shut: 1 } };
    for (const [name, placement] of Object.entries(placeParts(pose, body.height))) {
      const part = parts.get(name) ?? { nodes: [...drawing.node.querySelectorAll(`[data-part="${name}"]`)] };
      parts.set(name, part);
      if (!part.shown || !isSame(part.shown, placement)) {
        const { opacity = 1, path } = placement;
        const transform = transformOf(placement);
        // Set on the nodes: Snap's own attr() measures the element, which forces a layout.
        for (const node of part.nodes) {
          node.setAttribute('transform', transform);
          if (path) node.setAttribute('d', path);
          if (opacity !== part.shown?.opacity && placement.opacity !== undefined) {
            node.setAttribute('opacity', opacity.toFixed(2));
            node.setAttribute('display', opacity > 0 ? 'inline' : 'none');
          }
        }
        part.shown = placement;
      }
    }
  }

  function stop(): void {
    const stopRunning = stopFrames;
    stopFrames = undefined;
    stopRunning?.();
  }

  function step(): void {
    const now = performance.now();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1000);
    lastFrame = now;
    if (seconds <= 0) return;
    if (!advance(body, target, seconds)) stop();
    draw();
  }

  function frame(): void {
    // Snap calls once more as an animation stops.
    if (!stopFrames) return;
    const now = performance.now();
    if (now - lastCall > LATE_MS) halfRateEnds = now + HALF_FRAME_RATE_MS;
    lastCall = now;
    if (now >= halfRateEnds || now - lastFrame >= LATE_MS) step();
  }

  /** Springs have no set duration: the step that finds them still ends the frames. */
  function start(): void {
    if (stopFrames) return;
    lastFrame = performance.now();
    lastCall = lastFrame;
    if (isIdling) {
      const timer = setInterval(step, IDLE_FRAME_MS);
      stopFrames = () => clearInterval(timer);
    } else {
      const animation = Snap.animate(0, 1, frame, Infinity);
      stopFrames = () => animation.stop();
    }
  }

  function fit(fitting: Attachments): void {
    const changed = Object.entries(fitting).filter(([name, shapes]) => fitted.get(name) !== shapes);
    if (changed.length === 0) return;
    for (const [name, shapes] of changed) {
      fitted.set(name, shapes);
      for (const node of drawing.node.querySelectorAll(`[data-socket="${name}"]`)) node.innerHTML = shapes;
    }
    // The new shapes may hold parts of their own.
    parts.clear();
    draw();
  }

  fit({ ...outfitWith([]), ...mealOf('apple') });

  return {
    element: drawing.node,
    fit,
    blendTo(pose, isIdle) {
      if (isIdle !== isIdling) stop();
      isIdling = isIdle;
      target = pose;
      start();
    },
    snapTo(pose) {
      stop();
      target = pose;
      body = bodyAt(pose);
      draw();
    },
    jump(height) {
      jump(body, height);
      start();
    },
    blink(shut) {
      blinking = shut;
      draw();
    },
    openMouth(jaw) {
      heldJaw = jaw;
      draw();
    },
  };
}
