// Watches the drawing frame by frame, as the browser itself places it.
import type { Page } from '@playwright/test';

export interface Frame {
  motion: string;
  /** Where each landmark is in the drawing's box, which is 400 units wide. */
  points: number[][];
  props: string[];
  /** How far the worst joint has left its pivot, in pixels. */
  drift: number;
  /** The angle of each joint, in degrees. */
  turns: number[];
}

/** Starts filming. The result runs the page's clock on, and gives the frames of that time. */
export async function film(page: Page): Promise<(ms: number) => Promise<Frame[]>> {
  const reel = await page.evaluateHandle(() => {
    const button = document.querySelector<HTMLElement>('.pig');
    const drawing = button.querySelector('svg');
    const part = (name: string) => button.querySelector<SVGGElement>(`[data-part="${name}"]`);
    const landmarks = [['head', 200, 170], ['armL', 100, 312], ['earL', 80, 50], ['tail', 330, 355]] as const;
    const joints = [['earL', 128, 100], ['earR', 128, 100], ['legL', 162, 336], ['tuft', 200, 72]] as const;
    const props = ['blanket', 'pillow', 'nightcap', 'meal', 'waves', 'hearts', 'wing', 'halo', 'cloud'];
    const onScreen = (node, x, y) => new DOMPoint(x, y).matrixTransform(node.getScreenCTM());
    const frames = [];
    const shoot = () => {
      requestAnimationFrame(shoot);
      const toDrawing = drawing.getScreenCTM().inverse();
      frames.push({
        motion: button.dataset.motion ?? '',
        points: landmarks
          .map(([name, x, y]) => onScreen(part(name), x, y).matrixTransform(toDrawing))
          .map(({ x, y }) => [Math.round(x), Math.round(y)]),
        props: props.filter((name) => part(name).getBoundingClientRect().width > 0),
        drift: Math.max(...joints.map(([name, x, y]) => {
          const [own, held] = [part(name), part(name).parentNode].map((n) => onScreen(n, x, y));
          return Math.hypot(own.x - held.x, own.y - held.y);
        })),
        turns: joints.map(([name]) => {
          const { a, b } = part(name).transform.baseVal.getItem(0).matrix;
          return (Math.atan2(b, a) * 180) / Math.PI;
        }),
      });
    };
    requestAnimationFrame(shoot);
    return frames;
  });
  return async (ms) => {
    await page.clock.runFor(ms);
    return reel.evaluate((frames) => frames.splice(0));
  };
}

/** The furthest that any landmark moves between two frames. */
export const distance = (a: Frame, b: Frame): number => Math.max(...a.points
  .map(([x, y], index) => Math.hypot(x - b.points[index][0], y - b.points[index][1])));

export const longestStep = (frames: Frame[]): number => Math.max(...frames
  .slice(1).map((frame, index) => distance(frame, frames[index])));

export const distinctPictures = (frames: Frame[]): number => new Set(frames
  .map(({ points }) => points.join())).size;
