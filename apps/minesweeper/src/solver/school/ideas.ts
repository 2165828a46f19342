// The ideas that the school teaches, and which of them a step of a proof uses.

import type { Step, VisibleBoard } from '../types.ts';

/** In the order of the lessons. */
export const IDEAS = [
  'number', 'flags', 'chord', '1-1', '1-2', '1-2-1', '1-2-2-1', 'reduction', 'holes', 'corners', 'chain', 'count', 'odds',
] as const;
export type Idea = typeof IDEAS[number];

type Shown = Pick<VisibleBoard, 'width' | 'cells'>;

/** A clue set into a wall: the cells on either side of it hold all that its neighbour needs. */
function isHole({ width }: Shown, { clues: [inner, outer], shared, left }: Step & { rule: 'two' }): boolean {
  return [1, width].includes(Math.abs(inner - outer)) && left[0] === left[1]
    && shared.length === 2 && shared[0] + shared[1] === 2 * inner;
}

export function ideaOf(view: Shown, step: Step): Idea {
  switch (step.rule) {
    case 'one': return step.mines.length > 0 ? 'number' : 'flags';
    case 'several': return 'chain';
    case 'count': return 'count';
    case 'two':
      if (isHole(view, step)) return 'holes';
      if (!step.pattern) return 'corners';
      return step.clues.every((clue, index) => view.cells[clue] === step.left[index]) ? step.pattern : 'reduction';
  }
}

/** A proof's hardest step: the last of those that read the most clues at once. */
export function keyStepOf(steps: readonly Step[]): Step {
  const weightOf = (step: Step): number => (step.usesMineCount ? Infinity : step.clues.length);
  return steps.reduce((key, step) => (weightOf(step) >= weightOf(key) ? step : key));
}
